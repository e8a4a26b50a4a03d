"""Classic: call the letter that occurs most among the list's words that fit, and name the last one left."""

from abecedary.alphabet import Letter
from abecedary.hangman.board import BLANK, Pattern
from abecedary.hangman.position import Position
from abecedary.hangman.strategy import Advice, Candidates, SolverOptions
from abecedary.hangman.word_index import WordIndex, members, unweighted_index
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList, WordSet

_FEW = 200  # words, below which reading them beats counting bits


def classic(word_list: WordList, position: Position, options: SolverOptions) -> Steps[Advice]:
    alphabet = word_list.alphabet
    (start, end), *other_words = position.word_spans(alphabet)
    if other_words:
        return Advice(None, {}, (), unlisted=1)
    pattern = position.pattern[start:end]
    index = yield from word_list.table(unweighted_index, len(pattern))
    words = index.fitting(pattern, position.called(alphabet))
    count = words.bit_count()
    candidates = [Candidates(pattern, index, words, 1 / max(count, 1))]
    if not words or BLANK not in pattern:
        return Advice(None, {}, candidates, unlisted=0 if words else 1)
    uncalled = position.uncalled(alphabet)
    _, hits = index.hits(words, pattern, uncalled)
    chances = {letter: number / count for letter, number in hits.items()}
    last = position.pattern[:start] + index.keys[words.bit_length() - 1] + position.pattern[end:]
    return Advice(_commonest(index, words, pattern, uncalled), chances, candidates, last if count == 1 else None)


def _commonest(index: WordIndex, words: WordSet, pattern: Pattern, letters: str) -> Letter:
    """Only the blanks count. A double letter counts twice, and ties go to the earlier letter."""
    if (count := words.bit_count()) <= _FEW:
        text = "".join([index.keys[number] for number in members(words)])
        return max(letters, key=lambda letter: text.count(letter) - count * pattern.count(letter))
    return max(letters, key=lambda letter: sum((at & words).bit_count() for at in index.hiding(letter, pattern)))
