"""What an entry holds once its number, bullet or quotes are off."""

import re
import unicodedata

from abecedary.wordlist.reader.terms import Entry

# "-ing" and "e. coli" are not marked entries, unless the whole list is marked so.
MARKER = re.compile(r"\s*(?:[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•·▪◦‣●○■☐✓\uf0b7]\s*|\(?#?\d+[.)]+(?!\d)\s*|#\d+\s+)")
LOOSE_MARKER = re.compile(r"^\s*(?:[-*+–—](?=\w)|\(?(?:[^\W\d]|[ivxIVX]{2,5})[.)]\s+)")
# These fill definitions and sentences, and are rare in lists.
SMALL_WORD = re.compile(
    "a|an|the|of|to|or|and|in|for|with|that|is|un|une|le|la|les|de|du|des|à|el|los|una|que|y|en"
    "|ein|eine|der|die|das|und|von|zu|и|в|на|с|или|bir|ve|το|η|ο|και",
    re.IGNORECASE,
)

_FAR_TOO_LONG = 1000  # normalising a long run of accents takes quadratic time
_WRAPPERS = ('""', "''", "“”", "‘’", "«»", "„“", "**", "``")
_JOINER_OR_ACCENT = re.compile(r"(?<=\w)['’-](?=\w)|[\u0300-\u036f]")


def unmarked(line: str) -> str:
    found = MARKER.match(line)
    return (line[found.end() :] if found else line).strip()


def tidy(entry: Entry) -> Entry:
    entry = unmarked(entry)[:_FAR_TOO_LONG]
    for _ in range(2):
        if len(entry) > 2 and entry[0] + entry[-1] in _WRAPPERS:
            entry = entry[1:-1].strip()
    return entry


def is_wordlike(entry: Entry) -> bool:
    """Whether it is one word in any alphabet. For telling layouts apart, "don't" and "x-ray" are."""
    return entry.isalpha() or _JOINER_OR_ACCENT.sub("", unicodedata.normalize("NFC", tidy(entry))).isalpha()


def case_of(word: str) -> str:
    return "upper" if word.isupper() and len(word) > 1 else "capital" if word[:1].isupper() else "lower"
