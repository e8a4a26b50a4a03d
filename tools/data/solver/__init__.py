"""Rebuilds the English model of the hangman solver: its letter model, joins and favourite words."""

import json

from abecedary import datafiles
from abecedary.hangman.belief import LETTERS_FILE
from abecedary.hangman.joins import JOINS_FILE
from abecedary.hangman.vocabulary import FAVOURITES_FILE
from tools.data.solver import favourites, joins, letters
from tools.data.solver.corpus import scowl_corpus


def main() -> None:
    corpus = scowl_corpus()
    write(LETTERS_FILE, letters.model(corpus))
    write(JOINS_FILE, json.dumps(joins.learnt(corpus), indent=0) + "\n")
    write(FAVOURITES_FILE, favourites.table(corpus))


def write(name: str, text: str) -> None:
    path = datafiles.FOLDER / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
