"""Classic: call the letter that occurs most among the list's words that fit, and name the last one left."""

from abecedary.alphabet import Letter
from abecedary.hangman.board import BLANK
from abecedary.hangman.position import Position
from abecedary.hangman.strategy import Advice, Candidates, SolverOptions
from abecedary.hangman.word_index import WordIndex, members, unweighted_index
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList, WordSet

_FEW = 200  # words, below which reading them beats counting bits


def classic(word_list: WordList, position: Position, options: SolverOptions) -> Steps[Advice]:
    alphabet, pattern = word_list.alphabet, position.pattern
    if pattern.strip(alphabet.letters + BLANK):
        return Advice(None, {}, (), unlisted=1)
    index = yield from word_list.table(unweighted_index, len(pattern))
    words = index.fitting(pattern, position.called(alphabet))
    count = words.bit_count()
    candidates = [Candidates(pattern, index, words, 1 / max(count, 1))]
    if not words or BLANK not in pattern:
        return Advice(None, {}, candidates, unlisted=0 if words else 1)
    uncalled = position.uncalled(alphabet)
    _, having = index.tally(words, uncalled)
    chances = {letter: number / count for letter, number in having.items()}
    last_word = index.keys[words.bit_length() - 1] if count == 1 else None
    return Advice(_commonest(index, words, uncalled), chances, candidates, last_word)


def _commonest(index: WordIndex, words: WordSet, letters: str) -> Letter:
    """A double letter counts twice, and ties go to the earlier letter."""
    if words.bit_count() <= _FEW:
        return max(letters, key="".join([index.keys[number] for number in members(words)]).count)
    return max(letters, key=lambda letter: sum((at[letter] & words).bit_count() for at in index.at))
