"""What the headings of columns mean, in the supported languages."""

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

from abecedary.wordlist.reader.terms import share

Meaning: TypeAlias = Literal["words", "language", "counts", "other"]

LANGUAGES = {
    "en": "english en inglés anglais englisch английский",
    "es": "spanish es español espagnol spanisch",
    "fr": "french fr français francés französisch",
    "de": "german de deutsch allemand alemán",
    "ru": "russian ru русский",
    "tr": "turkish tr türkçe",
    "el": "greek el ελληνικά",
}
_HEADINGS: dict[Meaning, str] = {
    "other": """id no nr num rank index row line length letters syllables score points value level grade week year
        date definition definitions meaning translation example sentence hint clue note notes comment category type
        pos speech class topic theme tag tags difficulty pronunciation ipa back description source zipf
        rango definición significado traducción rang définition traduction bedeutung übersetzung
        номер ранг значение перевод sıra anlam ορισμός""",
    "counts": """count counts freq frequency occurrences uses frecuencia fréquence freqcount häufigkeit anzahl
        частота frekans sıklık συχνότητα""",
    "words": """word words wordlist term terms lemma headword entry spelling spellings vocabulary vocab answer token
        palabra palabras mot mots wort wörter vokabel слово слова kelime kelimeler sözcük λέξη λέξεις""",
    "language": " ".join(LANGUAGES.values()),
}
_MEANINGS = {meaning: frozenset(headings.split()) for meaning, headings in _HEADINGS.items()}
_TITLE_WORD = re.compile(
    "words?|wordlist|list[ae]?|spellings?|vocab|vocabulary|glossary|dictionary|week|unit|lesson"
    "|palabras|mots|wörter|wortliste|слова|список|kelimeler|λέξεις"
)


def meaning_of(cell: str) -> Meaning | None:
    """The first meaning that fits: "Word length" is not the words, and "Frequency rank" is not a count."""
    parts = _parts(cell)
    fitting = (meaning for meaning, known in _MEANINGS.items() if known.intersection(parts))
    return next(fitting, None) if len(parts) <= 3 else None


def are_known(cells: Sequence[str]) -> bool:
    """Whether most of a row reads as headings."""
    return share([meaning_of(cell) for cell in cells if cell]) > 0.5


def names_language(cell: str, code: str) -> bool:
    return not set(LANGUAGES[code].split()).isdisjoint(_parts(cell))


def sounds_like_title(line: str) -> bool:
    return any(map(_TITLE_WORD.fullmatch, _parts(line)))


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200]).lower())
