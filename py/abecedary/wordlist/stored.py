"""The form in which clean lists are kept, bundled or own: a word, a tab and its commonness on each line."""

from collections.abc import Mapping

from abecedary.alphabet import Word
from abecedary.wordlist.index import Commonness


def parse(text: str) -> dict[Word, Commonness]:
    fields = text.split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


def dump(entries: Mapping[Word, Commonness]) -> str:
    return "".join(f"{word}\t{entries[word]}\n" for word in sorted(entries))
