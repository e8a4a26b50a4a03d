"""What Best believes about one word of the board: its known words and its guesses at unknown ones, weighed together."""

from typing import NamedTuple

from abecedary import datafiles
from abecedary.hangman.board import BLANK, Pattern
from abecedary.hangman.evidence import Evidence, mixed, shelved
from abecedary.hangman.joins import joined
from abecedary.hangman.letter_model import LetterModel
from abecedary.hangman.spelt import spelt
from abecedary.hangman.strategy import Candidates, Chance
from abecedary.hangman.training import sampled_model
from abecedary.hangman.vocabulary import Role, is_bundled_english, vocabulary
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList, WordSet

LETTERS_FILE = "en/solver/letters.txt"

_SPELT_SHARE: Chance = 0.7  # of unlisted English words; the others are joins
_TOO_FEW_TO_LEARN_FROM = 500  # words in an English list
_PLENTY = 20  # candidates for a word of a phrase, beside which the letter model is not worth its time
_LONGEST_JOIN = 24


class Clues(NamedTuple):
    """What is the same for every word of the board."""

    called: str
    uncalled: str
    unlisted: Chance  # that a word is not a known one, before anything is seen of it
    effort: int  # of the letter model, at each blank


class Belief(NamedTuple):
    evidence: Evidence
    candidates: Candidates
    known: WordSet  # the candidates, and those on the same shelf that are not shown
    unlisted: Chance  # that the word is none of the candidates


def belief(word_list: WordList, pattern: Pattern, role: Role, clues: Clues) -> Steps[Belief]:
    shelf, listed, shown, whole = yield from word_list.table(vocabulary, len(pattern), role)
    known = shelf.fitting(pattern, clues.called) & (-1 if clues.unlisted else listed)
    scale = (1 - clues.unlisted) / whole
    accounts = [shelved(shelf, known, clues.uncalled, scale)]
    doubtful = clues.unlisted and (role is Role.ALONE or known.bit_count() < _PLENTY)
    if BLANK in pattern and (doubtful or not known):
        guesses = yield from _guesses(word_list, pattern, role, clues)
        accounts = [guess.times(clues.unlisted if known else 1) for guess in guesses] + accounts
    evidence = mixed(accounts)
    candidates = Candidates(pattern, shelf, known & shown, scale / evidence.mass if accounts[-1].mass else 0)
    weight, _ = shelf.tally(candidates.words, "")
    return Belief(evidence, candidates, known, max(1 - weight * candidates.scale, 0))


def _guesses(word_list: WordList, pattern: Pattern, role: Role, clues: Clues) -> Steps[list[Evidence]]:
    model = yield from word_list.table(_letter_model)
    joins = is_bundled_english(word_list) and role is Role.ALONE and len(pattern) <= _LONGEST_JOIN
    by_parts = (yield from joined(word_list, pattern, clues.called, clues.uncalled)) if joins else []
    by_letters = yield from spelt(model, pattern, clues.uncalled, clues.effort)
    return [by_letters.times(_SPELT_SHARE if joins else 1), *by_parts]


def _letter_model(word_list: WordList) -> Steps[LetterModel]:
    small_english = word_list.alphabet.code == "en" and len(word_list) < _TOO_FEW_TO_LEARN_FROM
    if is_bundled_english(word_list) or small_english:
        return LetterModel(datafiles.read_text(LETTERS_FILE), word_list.alphabet)
    return (yield from sampled_model(word_list))
