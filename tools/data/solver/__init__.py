"""Rebuilds the English model of the hangman solver: its letter model, compounds, favourite words and grammar."""

import json

from abecedary import datafiles
from abecedary.hangman.best.belief import LETTERS_FILE
from abecedary.hangman.best.compounds import COMPOUNDS_FILE
from abecedary.hangman.best.grammar import GRAMMAR_FILE
from abecedary.hangman.best.vocabulary import FAVOURITES_FILE, PROSE_FILE
from tools.data.solver import compounds, favourites, grammar, letters
from tools.data.solver.corpus import scowl_corpus
from tools.data.solver.features import Sources
from tools.data.solver.meanings import wordnet_meanings
from tools.data.wordlists.sources import uses_per_billion


def main() -> None:
    corpus = scowl_corpus()
    _write(LETTERS_FILE, letters.model(corpus))
    _write(COMPOUNDS_FILE, json.dumps(compounds.learnt(corpus), indent=0) + "\n")
    sources = Sources(corpus, wordnet_meanings(), uses_per_billion("en"))
    _write(FAVOURITES_FILE, favourites.favourites(sources))
    prose = favourites.prose(sources)
    _write(PROSE_FILE, prose)
    _write(GRAMMAR_FILE, json.dumps(grammar.learnt(sources.meanings.examples, prose), separators=(",", ":")) + "\n")


def _write(name: str, text: str) -> None:
    path = datafiles.FOLDER / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
