"""Best: call the letter likeliest to be in any word of the board."""

from math import prod

from abecedary.hangman.board import BLANK
from abecedary.hangman.position import Position
from abecedary.hangman.shelf import even_shelf
from abecedary.hangman.strategy import Advice, Candidates, Terms
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList


def best(word_list: WordList, position: Position, terms: Terms) -> Steps[Advice]:
    alphabet = word_list.alphabet
    called, uncalled = position.called(alphabet), position.uncalled(alphabet)
    candidates, absent, unlisted = [], [], 0
    for pattern in position.words(alphabet):
        shelf = yield from word_list.table(even_shelf, len(pattern))
        words = shelf.fitting(pattern, called)
        total, having = shelf.tally(words or (1 << len(shelf.keys)) - 1, uncalled)
        candidates.append(Candidates(pattern, shelf, words, 1 / max(total, 1)))
        if BLANK in pattern:
            unlisted |= not words
            absent.append({letter: 1 - weight / max(total, 1) for letter, weight in having.items()})
    if not absent:
        return Advice(None, {}, candidates)
    chances = {letter: 1 - prod(word[letter] for word in absent) for letter in uncalled}
    return Advice(max(chances, key=chances.__getitem__), chances, candidates, unlisted=unlisted)
