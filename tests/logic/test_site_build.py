import pytest

from tools.site.facts import public_address
from tools.site.trim import needed_by


def test_the_library_keeps_what_was_loaded_and_what_that_may_import_later():
    library = {
        "random": ["hashlib", "statistics", "_builtin"],
        "hashlib": ["a.b"],
        "a": [],
        "a.b": ["xml.dom"],
        "statistics": [],
        "xml.dom": [],
        "turtle": [],
    }
    assert needed_by(["random", "abecedary"], library) == {"random", "hashlib", "a", "a.b"}
    assert "statistics" in needed_by(["statistics"], library)


@pytest.mark.parametrize(
    "given", ["https://example.org/a", "https://example.org/a/", "https://example.org/a/index.html"]
)
def test_the_public_address_is_a_folder(monkeypatch, given):
    monkeypatch.setenv("ABECEDARY_URL", given)
    assert public_address() == "https://example.org/a/"


@pytest.mark.parametrize("given", ["example.org", "file:///a/", "https://example.org/#/hangman"])
def test_an_address_that_would_make_broken_links_stops_the_build(monkeypatch, given):
    monkeypatch.setenv("ABECEDARY_URL", given)
    with pytest.raises(SystemExit, match="ABECEDARY_URL"):
        public_address()
