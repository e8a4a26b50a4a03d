"""Writing to standard output and standard error, either of which may be closed, full, or a pipe with no reader."""

import errno
import io
import os
import sys
from collections.abc import Iterable
from typing import TextIO


class OutputError(Exception):
    """The result could not be written. The message names the cause."""


class Notes(io.StringIO):
    """A stream on which whatever is written becomes a note."""

    def write(self, text: str) -> int:
        write_note(text)
        return len(text)


def write_result(texts: Iterable[str]) -> None:
    """A reader that has left, as `head` does, has had all that it wants, so that is no error."""
    if sys.stdout is None:
        raise OutputError("The result cannot be written: standard output is closed.")
    try:
        sys.stdout.writelines(texts)
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        reader_left = isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)
        if not reader_left:
            raise OutputError(f"The result cannot be written: {error.strerror}.") from None


def write_note(text: str) -> None:
    """A note that cannot be written is dropped, so that it never costs the result."""
    if sys.stderr is None:
        return
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except OSError:
        _discard(sys.stderr)


def use_utf8() -> None:
    """A redirected stream on Windows, or under a C locale, could not otherwise hold Russian words."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _discard(stream: TextIO) -> None:
    """Python flushes once more on the way out, and would then complain and change the exit status."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
