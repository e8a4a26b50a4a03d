"""Classic: call the letter that occurs most among the list's words that fit, and name the last one left."""

from abecedary.alphabet import Letter
from abecedary.hangman.board import BLANK
from abecedary.hangman.position import Position
from abecedary.hangman.shelf import Shelf, even_shelf, members
from abecedary.hangman.strategy import Advice, Candidates, Terms
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList, WordSet

_FEW = 200  # words, below which reading them beats counting bits


def classic(word_list: WordList, position: Position, terms: Terms) -> Steps[Advice]:
    alphabet, pattern = word_list.alphabet, position.pattern
    if pattern.strip(alphabet.letters + BLANK):
        return Advice(None, {}, (), unlisted=1)
    shelf = yield from word_list.table(even_shelf, len(pattern))
    words = shelf.fitting(pattern, position.called(alphabet))
    count = words.bit_count()
    candidates = [Candidates(pattern, shelf, words, 1 / max(count, 1))]
    if not words or BLANK not in pattern:
        return Advice(None, {}, candidates, unlisted=0 if words else 1)
    uncalled = position.uncalled(alphabet)
    _, having = shelf.tally(words, uncalled)
    chances = {letter: number / count for letter, number in having.items()}
    last_word = shelf.keys[words.bit_length() - 1] if count == 1 else None
    return Advice(_commonest(shelf, words, uncalled), chances, candidates, last_word)


def _commonest(shelf: Shelf, words: WordSet, letters: str) -> Letter:
    """A double letter counts twice, and ties go to the earlier letter."""
    if words.bit_count() <= _FEW:
        return max(letters, key="".join([shelf.keys[index] for index in members(words)]).count)
    return max(letters, key=lambda letter: sum((at[letter] & words).bit_count() for at in shelf.at))
