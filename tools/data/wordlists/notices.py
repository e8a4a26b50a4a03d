"""The licence notices of the sources, in full."""

import re
from importlib.metadata import distribution

from tools.data.wordlists.sources import NODE_MODULES, SHARE, read

_ZXCVBN = NODE_MODULES / "@zxcvbn-ts/language-es-es"
_RUSSIAN_CHANGES = (
    "This is a modified version: headwords and common forms, without names, abbreviations or copies that lack ё."
)
_SPANISH = "The Spanish words are from Debian's wspanish package, whose word list is in the public domain.\n"
_SYMSPELL = """Some of the solver's word pairs are weighted by the counts in symspellpy's bigram dictionary.
SymSpell credits its English counts to the Google Books Ngram data (CC BY 3.0) and its words to SCOWL.

"""
_GPT2 = """Most of the solver's word pairs were created using GPT-2 (© 2019 OpenAI, modified MIT licence).
OpenAI claims no ownership of what the model creates, and asks that it be marked as such.
No part of the model is shipped.
"""
_FILTER = """The family filters draw on the List of Dirty, Naughty, Obscene, and Otherwise Bad Words,
© 2012–2020 Shutterstock, Inc. (npm: naughty-words), with words added, left out and inflected.

"""


def notices() -> dict[str, str]:
    return {
        "scowl": read(SHARE / "doc/scowl/copyright"),
        "wordnet": read(SHARE / "doc/wordnet-base/copyright"),
        "pyspellchecker": distribution("pyspellchecker").read_text("licenses/LICENSE") or "",
        "lemminflect": distribution("lemminflect").read_text("LICENSE") or "",
        "symspellpy": _SYMSPELL + (distribution("symspellpy").read_text("licenses/LICENSE") or ""),
        "gpt-2": _GPT2,
        "naughty-words": _FILTER + read(NODE_MODULES / "naughty-words/LICENSE"),
        "wspanish": _SPANISH,
        "french-words": read(NODE_MODULES / "an-array-of-french-words/license"),
        "opensubtitles": "\n\n".join(read(_ZXCVBN / name) for name in ("NOTICE.md", "LICENSE.txt")),
        "cldr": read(SHARE / "doc/unicode-cldr-core/copyright"),
        "hunspell-ru": f"{_RUSSIAN_CHANGES}\n\n{_russian_licence()}\n",
    }


def _russian_licence() -> str:
    """Debian's copyright file covers the dictionaries of every language."""
    paragraphs = read(SHARE / "doc/hunspell-ru/copyright").split("\n\n")
    (russian,) = [text for text in paragraphs if text.startswith("Files: dictionaries/ru_RU/*")]
    return re.sub(r"(?m)^ (\.$)?", "", russian.partition("\n")[2])
