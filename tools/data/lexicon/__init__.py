"""Builds the sentence writer's files in wordlists/en/: lexicon.txt, lexicon-chances.txt and parts-of-speech.txt.

Start with `main`. `curated` inflects the words of classes.txt, `chances` rations them, and `parts_of_speech` gives
roles to other words, with the help of `wordnet`.
"""

from collections import defaultdict
from collections.abc import Iterable

from abecedary import datafiles
from abecedary.alphabet import Word, alphabet_for
from abecedary.pangram.sentence.lexicon import LEXICON_FILE, PARTS_OF_SPEECH_FILE, Role
from abecedary.pangram.sentence.variety import CHANCES_FILE
from abecedary.steps import finish
from abecedary.wordlist import stored
from abecedary.wordlist.bundled import bundled_list
from tools.data.lexicon.chances import calibrated_chances
from tools.data.lexicon.curated import curated_words
from tools.data.lexicon.parts_of_speech import words_by_role

LEAST_COMMONNESS = 25


def main() -> None:
    english = alphabet_for("en")
    standard, everyday = (finish(bundled_list(english, name)) for name in ("standard", "everyday"))
    listed = set(standard.words)
    curated = list(curated_words())
    if unlisted := [word for _, word in curated if word not in listed]:
        raise SystemExit(f"The standard list lacks {', '.join(unlisted)}; mend classes.txt.")
    _write(LEXICON_FILE, curated)

    common = {w for w, n in zip(everyday.words, everyday.commonness, strict=True) if n >= LEAST_COMMONNESS}
    _write(PARTS_OF_SPEECH_FILE, words_by_role(sorted(common - {word for _, word in curated})))

    chances = stored.dump(calibrated_chances(standard))
    (datafiles.FOLDER / CHANCES_FILE).write_text(chances, encoding="utf-8", newline="\n")


def _write(name: str, entries: Iterable[tuple[Role, Word]]) -> None:
    words = defaultdict(set)
    for role, word in entries:
        words[role].add(word)
    lines = [f"{role}\t{' '.join(sorted(words[role]))}\n" for role in sorted(words)]
    (datafiles.FOLDER / name).write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"{name}: {len(set().union(*words.values())):,} words in {len(words)} roles")
