"""Writes a one-line meaning for each English play word, and so each daily word, and each familiar topic word.

Start with `main`. `senses` takes WordNet's definitions, chosen-senses.txt corrects its choice of sense, and written.txt
has the model-labelled meanings.
"""

import json
from pathlib import Path

from abecedary import datafiles
from abecedary.alphabet import ALPHABETS
from abecedary.hangman.play import hosts
from abecedary.wordlist.topics import TOPICS, Topic
from tools.data.meanings.senses import definition, ranked_senses
from tools.data.wordlists.sources import read

MEANINGS_FILE = "en/meanings.json"
LONGEST = 80  # characters; a longer definition is left out


def main() -> None:
    english = ALPHABETS["en"]
    topics: dict[str, Topic | None] = dict.fromkeys(hosts.play_words(english))
    topics |= {word: topic for topic in TOPICS for word in hosts.familiar(topic, english)}
    chosen = {sense.partition(".")[0]: sense for line in _lines("chosen-senses.txt") for sense in line.split()}
    written = dict(line.split(": ") for line in _lines("written.txt"))
    if unknown := {key.rpartition("/")[2] for key in chosen | written} - topics.keys():
        raise SystemExit(f"These have labels, but are never played: {', '.join(sorted(unknown))}.")
    senses = {word: found[0] for word in topics if (found := ranked_senses(word, topics[word]))} | chosen
    meanings = {word: text for word, sense in senses.items() if len(text := definition(sense)) <= LONGEST} | written
    text = json.dumps(meanings, indent=0, separators=(",", ":"), sort_keys=True) + "\n"
    (datafiles.FOLDER / MEANINGS_FILE).write_text(text, encoding="utf-8", newline="\n")
    print(f"No meaning: {', '.join(sorted(topics.keys() - meanings.keys())) or 'none'}.")


def _lines(name: str) -> list[str]:
    return [line for line in read(Path(__file__).with_name(name)).splitlines() if line and not line.startswith("#")]
