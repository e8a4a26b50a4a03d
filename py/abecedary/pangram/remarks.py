"""The checker's findings in words, the same on the page and on the command line."""

from collections.abc import Sequence
from typing import TypedDict

from abecedary.alphabet import Word
from abecedary.pangram.checker import Attempt

_MOST_NAMED = 12


class Finding(TypedDict):
    label: str
    good: bool
    text: str


def verdict(attempt: Attempt) -> str:
    if attempt.missing:
        return f"Not a pangram: it lacks {', '.join(attempt.missing) if attempt.letters else 'every letter'}."
    return "A pangram!" if attempt.repeats else "A perfect pangram: each letter just once!"


def findings(attempt: Attempt, unlisted: Sequence[Word] | None) -> list[Finding]:
    if not attempt.words:
        return []
    repeats = [f"{letter}×{count}" for letter, count in attempt.repeats.items()]
    found = [Finding(label="Repeats", good=not repeats, text=", ".join(repeats) or "none")]
    if attempt.foreign:
        found.append(Finding(label=f"Not {attempt.alphabet.name} letters", good=False, text=_named(attempt.foreign)))
    if unlisted is not None:
        found.append(_all_but("In the list", unlisted))
    return [*found, _all_but("Abecedarian", attempt.out_of_order), _ladder(attempt)]


def _all_but(label: str, exceptions: Sequence[Word]) -> Finding:
    return Finding(label=label, good=not exceptions, text=f"not {_named(exceptions)}" if exceptions else "every word")


def _ladder(attempt: Attempt) -> Finding:
    rung = attempt.broken_rung
    if rung is None:
        return Finding(label="Ladder", good=True, text="so far" if attempt.missing else "yes")
    new = attempt.brought[rung]
    brings = f"{len(new)} new letters ({', '.join(new)})" if new else "no new letter"
    return Finding(label="Ladder", good=False, text=f"no; word {rung + 1}, “{attempt.words[rung]}”, brings {brings}")


def _named(items: Sequence[str]) -> str:
    others = len(items) - _MOST_NAMED
    return ", ".join(f"“{item}”" for item in items[:_MOST_NAMED]) + (f" or {others:,} more" if others > 0 else "")
