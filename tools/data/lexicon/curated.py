"""The words of classes.txt, in each of their forms."""

import re
from collections.abc import Iterator
from pathlib import Path

from lemminflect import getInflection

from abecedary.alphabet import Word
from abecedary.pangram.sentence.lexicon import Role

# For the parts of speech that inflect: each form's name in the grammar, and its Penn Treebank tag.
FORMS = {
    "noun": {"one": "NN", "many": "NNS"},
    "verb": {"base": "VB", "s": "VBZ", "past": "VBD", "ing": "VBG"},
}

_SECTION = re.compile(r"^\[(\S+) (\w+)\]$([^\[]*)", re.MULTILINE)


def curated_words() -> Iterator[tuple[Role, Word]]:
    text = re.sub("#.*", "", Path(__file__).with_name("classes.txt").read_text(encoding="utf-8"))
    for name, part_of_speech, entries in _SECTION.findall(text):
        for entry in entries.split():
            if part_of_speech in FORMS:
                forms = _inflected(entry, FORMS[part_of_speech])
                yield from ((f"{name}.{form}", word) for form, word in forms.items() if word)
            else:
                yield name, entry


def _inflected(entry: str, tags: dict[str, str]) -> dict[str, Word]:
    if "/" in entry:
        return dict(zip(tags, entry.split("/"), strict=True))
    base, *others = tags
    return {base: entry} | {form: getInflection(entry, tags[form])[0] for form in others}
