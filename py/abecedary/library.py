"""The Python interface: the api's operations, each run to its end."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from abecedary.api import abecedarian, hangman, lists, pangram, reading, workbench
from abecedary.errors import InputError as InputError
from abecedary.steps import Steps, finish
from abecedary.wordlist.index import WordList as WordList

P = ParamSpec("P")
T = TypeVar("T")


def _to_the_end(operation: Callable[P, Steps[T]]) -> Callable[P, T]:
    @wraps(operation)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        return finish(operation(*args, **kwargs))

    return run


def bundled_list(name: str = "standard", *, lang: str = "en", family: bool = True) -> WordList:
    """A list that comes with Abecedary."""
    return finish(lists.chosen_list(name, lang, family))


def read_list(content: bytes | str, **options: Any) -> WordList:
    """The words in a file's content. The options are `lang`, `encoding`, `layout`, `column`, `header` and `names`."""
    word_list, summary = finish(reading.own_list(content.encode() if isinstance(content, str) else content, **options))
    if not word_list:
        raise InputError(" ".join(["No words were found.", *(doubt["text"] for doubt in summary["doubts"])]))
    return word_list


def abecedarian_words(word_list: WordList, *, strict: bool = False, reverse: bool = False) -> list[str]:
    """Every word whose letters are in order: longest first, then alphabetical."""
    return finish(abecedarian.find(word_list, strict=strict, reverse=reverse))["words"]


def count_perfect_pangrams(word_list: WordList, **limits: Any) -> int:
    """How many sets of words have each letter exactly once. It takes the limits of `find_pangram`."""
    return finish(pangram.count_perfect(word_list, **limits))["count"]


check_pangram = workbench.check
find_pangram = _to_the_end(pangram.find)
hangman_hint = _to_the_end(hangman.hint)
hangman_report = _to_the_end(hangman.report)
solve_hangman = _to_the_end(hangman.solve)
