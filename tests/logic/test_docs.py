"""Runs the examples in the docs: `pycon` blocks as doctests, and `console` blocks against the command."""

import doctest
import io
import json
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*/*.md"))]


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


COMMANDS = [
    pytest.param(command, output, id=f"{page.name}: {command}")
    for page in PAGES
    for block in blocks(page, "console")
    for command, _, output in (example.partition("\n") for example in re.split(r"(?m)^\$ ", block)[1:])
]


@pytest.mark.parametrize(("command", "shown"), COMMANDS)
def test_a_command_prints_what_the_docs_show(run, monkeypatch, command, shown):
    """A command may be fed by `printf 'TEXT' |`. A line of `...` stands for any lines, and notes may be left out."""
    words = shlex.split(command)
    if words[0] == "printf":
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(words[1].replace("\\n", "\n").encode())))
        words = words[3:]
    assert words[0] == "abecedary"
    done = run(*words[1:])
    pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines())
    assert any(re.fullmatch(pattern, text) for text in (done.out, done.err + done.out)), done.err + done.out


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name)
def test_python_examples_give_what_the_docs_show(page):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_table_of_lists_has_their_true_sizes():
    page = (ROOT / "docs/internals/word-lists.md").read_text(encoding="utf-8")
    languages = json.loads((ROOT / "wordlists/manifest.json").read_text(encoding="utf-8"))["languages"]
    assert re.findall(r"(?m)^\| `(\w+)` +\| `(\w+)` +\| +([\d,]+) ", page) == [
        (code, name, f"{details['words']:,}")
        for code, language in languages.items()
        for name, details in language["lists"].items()
    ]
