import os
import subprocess
import sys

import pytest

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
