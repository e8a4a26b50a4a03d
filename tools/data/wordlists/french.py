"""The French lists, from npm's an-array-of-french-words."""

import json
import re

from abecedary.alphabet import Word
from tools.data.wordlists.sources import NODE_MODULES, Lists, read, scored, uses_per_billion, without_junk

# The source writes œ as two letters. They stay two in "moelle", "coexister" and "oersted".
_LIGATURE = re.compile(r"oe(?=u)|^oe(?!rst)|(?<=^f)oe|(?<=^c)oe(?=l)|(?<=^l)oe(?=ss)|(?<=^myx)oe|(?<=^ph)oe")


def lists() -> Lists:
    source = json.loads(read(NODE_MODULES / "an-array-of-french-words/index.json"))
    words = without_junk("fr", set(map(with_ligature, source)))
    uses = {with_ligature(word): count for word, count in uses_per_billion("fr").items()}
    counted = words & uses.keys()
    return {"standard": scored(counted, uses), "huge": scored(words - counted, uses)}


def with_ligature(word: str) -> Word:
    return _LIGATURE.sub("œ", word)
