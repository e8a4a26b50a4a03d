"""Everyday words in any language, which neither a dictionary nor film subtitles mark out."""

from abecedary.alphabet import Alphabet, Word
from tools.data import cldr
from tools.data.wordlists.sources import labels

_FIRST_PICTURE = "\N{BLACK SUN WITH RAYS}"  # what comes before it is punctuation, arrows and mathematical signs
_RUDE_EMOJI = "🖕💩🤬"


def childrens_words(alphabet: Alphabet) -> list[Word]:
    return [alphabet.lower(word) for word in labels(f"{alphabet.code}-children")]


def emoji_keywords(alphabet: Alphabet) -> set[Word]:
    """What people would type to find an emoji: mostly the names of things that can be drawn."""
    by_emoji = cldr.emoji_keywords(alphabet.code)
    texts = [
        text for emoji in by_emoji if emoji >= _FIRST_PICTURE and emoji not in _RUDE_EMOJI for text in by_emoji[emoji]
    ]
    return {alphabet.lower(text) for text in texts if alphabet.spells(text) and len(text) > 2 and not text.isupper()}
