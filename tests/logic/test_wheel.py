"""The package works once installed, away from the checkout."""

import json
import os
import subprocess
import sys
from importlib.metadata import distributions

import pytest

from tools.site.paths import ROOT, WORDLISTS


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, since a checkout may be shallow, or not one at all."""
    git = ["git", f"--git-dir={folder}", f"--work-tree={ROOT}", "-c", "user.name=test", "-c", "user.email=test@invalid"]
    run("git", "init", "--quiet", "--bare", folder)
    run(*git, "config", "core.compression", "0")
    run(*git, "add", "pyproject.toml", "README.md", "LICENSE", "py", "wordlists", cwd=ROOT)
    run(*git, "-c", "commit.gpgsign=false", "commit", "--quiet", "--no-verify", "--message=All")
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_command_has_its_lists_and_its_types(source, tmp_path):
    target = tmp_path / "installed"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile", "--disable-pip-version-check"]
    run(sys.executable, "-m", "pip", "install", *offline, "--target", target, source(tmp_path / "source"))

    def abecedary(*arguments):
        environment = os.environ | {"PYTHONPATH": str(target)}
        return json.loads(run(target / "bin" / "abecedary", *arguments, "--json", cwd=tmp_path, env=environment))

    assert "billowy" in abecedary("abecedarian")["words"]
    assert abecedary("hangman", "table")["won"]
    assert (target / "abecedary" / "py.typed").exists()
    assert (target / "abecedary" / "data" / "notices" / "scowl.txt").exists()

    (installed,) = distributions(path=[str(target)])
    for language in json.loads((WORDLISTS / "manifest.json").read_bytes())["languages"].values():
        for source in language["credits"]:
            assert f"wordlists/{source['notice']}" in installed.metadata.get_all("License-File")
            licence = source["licence"].removesuffix(" licence").replace(" ", "-")
            assert licence.lower() in installed.metadata["License-Expression"].lower()
