import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from abecedary.cli import main

COMMAND = [sys.executable, "-m", "abecedary"]
ENVIRONMENT = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["juggle"], "juggle"),
        (["words", "--loud"], "--loud"),
        (["words", "--lang", "xx"], "xx"),
        (["hangman", "caf\udce9"], "encoding"),
        (["check", "a", "\udcff"], "encoding"),
    ],
)
def test_bad_arguments_get_one_line_that_names_the_cause(run, arguments, cause):
    done = run(*arguments)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


def test_a_closed_pipe_is_silent():
    with subprocess.Popen(
        [*COMMAND, "words"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=ENVIRONMENT
    ) as child:
        assert child.stdout.readline() == b"a\n"
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


def test_output_is_utf8_whatever_the_locale(list_file):
    arguments = ["words", "--lang", "ru", "--list", list_file("ёж")]
    legacy = ENVIRONMENT | {"PYTHONIOENCODING": "cp1252"}
    assert subprocess.run([*COMMAND, *arguments], capture_output=True, env=legacy).stdout.decode().split() == ["ёж"]


needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a shell and /dev/full")


def run_redirected(redirection, *arguments):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT | {"PYTHONUNBUFFERED": ""})


@needs_dev_full
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_notes_that_cannot_be_written_do_not_cost_the_result(list_file, redirection):
    done = run_redirected(redirection, "words", "--json", "--list", list_file("ant", "bee"))
    assert (done.returncode, json.loads(done.stdout)) == (0, {"words": ["ant", "bee"]})
    refused = run_redirected(redirection, "juggle")
    assert (refused.returncode, refused.stdout) == (2, "")


def test_nor_do_notes_to_a_pipe_with_no_reader(list_file):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*COMMAND, "check", "ant", "--json", "--list", list_file("ant", "bee")]
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=pipe, env=ENVIRONMENT)
    assert (done.returncode, json.loads(done.stdout)["pangram"]) == (1, False)


@needs_dev_full
@pytest.mark.parametrize(
    ("redirection", "arguments", "cause"),
    [
        (">/dev/full", ["check", "abc", "--lang", "de"], "No space left"),
        (">/dev/full", ["--help"], "No space left"),
        (">&-", ["check", "abc", "--lang", "de"], "closed"),
    ],
)
def test_a_result_that_cannot_be_written_is_neither_done_nor_a_no(redirection, arguments, cause):
    done = run_redirected(redirection, *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


@pytest.mark.parametrize(("platform", "status", "lines"), [("win32", 0, 0), ("linux", 2, 1)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, capsys, tmp_path, platform, status, lines):
    class ClosedPipe(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))

    with ClosedPipe((tmp_path / "out").open("wb")) as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        patch.setattr(sys, "platform", platform)
        assert main(["words", "--list", "everyday"]) == status
    assert capsys.readouterr().err.count("\n") == lines
