"""The daily words and the solver's misses on each, so that their screens need no Python."""

from datetime import date

from abecedary import datafiles
from abecedary.alphabet import ALPHABETS, Word
from abecedary.api.puzzles import keyboard_of, puzzle_of
from abecedary.hangman.play.hosts import play_words

ENGLISH = ALPHABETS["en"]


def schedule() -> tuple[date, list[Word]]:
    """The first day, and a word for each day from then on."""
    start, *words = datafiles.read_text("en/daily.txt").split()
    return date.fromisoformat(start), words


def data() -> object:
    """Each letter of a word is one cell that shows that letter, so the words stand for their cells."""
    start, words = schedule()
    for word in words:
        if puzzle_of(word, ENGLISH)["cells"] != [(letter, letter) for letter in word]:
            raise ValueError(f"The daily word “{word}” must be made of the letters a to z.")
    misses = play_words(ENGLISH)
    return {
        "start": start.isoformat(),
        "keyboard": keyboard_of(ENGLISH),
        "words": words,
        "solver_misses": [misses[word] for word in words],
    }
