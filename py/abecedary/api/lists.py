"""Choosing a word list."""

from typing import TypedDict

from abecedary import datafiles
from abecedary.alphabet import alphabet_for
from abecedary.steps import Steps
from abecedary.wordlist import stored
from abecedary.wordlist.index import WordList

__all__ = ["words"]


class Words(TypedDict):
    words: list[str]


def chosen_list(
    name: str = "standard", lang: str = "en", family: bool = True, own: str | None = None
) -> Steps[WordList]:
    """A bundled list, or with `own` the list that the page keeps under that id."""
    file = f"own/{own}.txt" if own else f"{lang}/{name}.txt"
    entries = stored.parse(datafiles.read_text(file))
    yield None
    return WordList.of(alphabet_for(lang), entries, name=name, bundled=not own, family=family)


def words(word_list: WordList) -> Words:
    return {"words": sorted(word_list.words, key=word_list.alphabet.sort_key)}
