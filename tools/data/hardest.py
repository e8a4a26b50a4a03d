"""Works out Best's surveys of the usual English lists, for the screen of hardest words."""

import json

from abecedary import datafiles
from abecedary.alphabet import ALPHABETS
from abecedary.api.hangman import lengths, report
from abecedary.api.hardest import SURVEYS_FILE, LengthReport, checksum
from abecedary.steps import finish
from abecedary.wordlist.bundled import bundled_list
from abecedary.wordlist.index import WordList

LISTS = ("everyday", "standard")


def main() -> None:
    surveys = {}
    for name in LISTS:
        word_list = finish(bundled_list(ALPHABETS["en"], name))
        surveys[checksum(word_list)] = [played(word_list, size["length"]) for size in finish(lengths(word_list))]
    text = json.dumps(surveys, ensure_ascii=False, separators=(",", ":")) + "\n"
    (datafiles.FOLDER / SURVEYS_FILE).write_text(text, encoding="utf-8", newline="\n")


def played(word_list: WordList, length: int) -> LengthReport:
    return {**finish(report(word_list, length=length)), "length": length}
