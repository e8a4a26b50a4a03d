"""Best: weigh what the secret may be, listed or not, and call the letter that wins most often with the lives left."""

from collections.abc import Iterator, Mapping
from math import fsum, prod
from operator import itemgetter

from abecedary.alphabet import Alphabet, Keys, Letter
from abecedary.hangman.best.belief import Belief, BoardFacts, belief
from abecedary.hangman.best.grammar import Reading, english_grammar, in_context
from abecedary.hangman.best.lookahead import losses
from abecedary.hangman.best.vocabulary import Role, is_bundled_english
from abecedary.hangman.board import BLANK, Pattern
from abecedary.hangman.position import Position
from abecedary.hangman.strategy import Advice, Candidates, Chance, SolverOptions
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList

# Effort is counted in steps, and sized for a move to take under a tenth of a second in a browser.
SPELLING_EFFORT = 700  # contexts of the letter model, shared among the blanks
SEARCH_EFFORT = 1500  # positions of the look-ahead
SEARCH_WORDS = 300  # the likeliest words, which are all that the look-ahead plays against
PHRASE_WORDS = 100  # the likeliest for each word of a phrase, which are weighed one by one

_SEARCH_BITS = 2000  # among which those words' weights are shared out
_WORTH_SEARCHING: Chance = 0.7  # the least share of the belief that those words must hold
_LIFE: Chance = 0.2  # what a miss takes from the chance of winning against any other word
_MISS: Chance = 0.03  # and against any word at all, since a belief about what people choose is only rough
_UNLISTED_IN_PHRASE = 0.2  # against the chance for a word alone
_APOSTROPHES = ("'", "’", "ʼ")


def best(word_list: WordList, position: Position, options: SolverOptions) -> Steps[Advice]:
    alphabet = word_list.alphabet
    words = list(_words(position, alphabet, Role.ALONE if options.unlisted else Role.DRAWN))
    facts = BoardFacts(
        position.called(alphabet),
        position.uncalled(alphabet),
        options.unlisted * (_UNLISTED_IN_PHRASE if len(words) > 1 else 1),
        SPELLING_EFFORT // max(position.pattern.count(BLANK), 1),
    )
    beliefs: dict[tuple[Pattern, Role], Belief] = {}
    for word in dict.fromkeys(words):
        beliefs[word] = yield from belief(word_list, *word, facts)
        yield None
    each = [beliefs[word] for word in words]
    candidates = [word.candidates for word in each]
    unfinished = [word for word in each if BLANK in word.candidates.pattern]
    if not unfinished:
        return Advice(None, {}, candidates)
    readings = [_reading(word, SEARCH_WORDS if len(words) == 1 else PHRASE_WORDS) for word in each]
    if len(words) > 1 and is_bundled_english(word_list):
        readings = yield from in_context((yield from word_list.table(english_grammar)), readings)
        candidates = list(map(_as_read, candidates, readings))
    readings = [word for word in readings if BLANK in word.pattern]
    chances = _in_any(readings, facts.uncalled)
    lives = options.lives - len(position.missed)
    safe = prod(word.known.bit_count() for word in unfinished) <= lives  # each miss rules out an answer
    answers = {} if safe else _likeliest_answers(readings)
    letter = yield from _looking_ahead(answers, chances, lives, _MISS if options.unlisted else 0)
    return Advice(letter, chances, candidates, unlisted=max(word.unlisted for word in unfinished))


def _words(position: Position, alphabet: Alphabet, if_alone: Role) -> Iterator[tuple[Pattern, Role]]:
    board = position.pattern
    spans = position.word_spans(alphabet)
    for start, end in spans:
        if len(spans) == 1:
            role = if_alone
        elif board.endswith(_APOSTROPHES, 0, start) and start - 1 in (other_end for _, other_end in spans):
            role = Role.AFTER_APOSTROPHE
        elif board.startswith(_APOSTROPHES, end) and end + 1 in (other_start for other_start, _ in spans):
            role = Role.BEFORE_APOSTROPHE
        else:
            role = Role.IN_PHRASE
        yield board[start:end], role


def _reading(word: Belief, most: int) -> Reading:
    known = word.candidates._replace(words=word.known)
    return Reading(known.pattern, known.likeliest(most), word.evidence.chances)


def _as_read(candidates: Candidates, reading: Reading) -> Candidates:
    """The reading also has known words that are never shown."""
    shown = dict(candidates.likeliest(PHRASE_WORDS))
    return candidates._replace(in_context=[(keys, chance) for keys, chance in reading.likeliest if keys in shown])


def _in_any(words: list[Reading], letters: str) -> Mapping[Letter, Chance]:
    if len(words) == 1:
        return words[0].chances
    return {letter: 1 - prod([1 - word.chances[letter] for word in words]) for letter in letters}


def _looking_ahead(
    answers: Mapping[Keys, Chance], chances: Mapping[Letter, Chance], lives: int, miss: Chance
) -> Steps[Letter]:
    """The letter that risks least: by search against the likeliest answers, and by its chance against the others."""
    ranked = "".join(sorted(chances, key=chances.__getitem__, reverse=True))
    if lives < 1 or chances[ranked[0]] == 1 or not answers:
        return ranked[0]
    lost = yield from losses(
        {keys: round(it * _SEARCH_BITS) for keys, it in answers.items()}, ranked, lives, SEARCH_EFFORT
    )

    def risk(letter: Letter) -> float:
        other_hits = chances[letter] - fsum([chance for keys, chance in answers.items() if letter in keys])
        return round(lost[letter] / _SEARCH_BITS - _LIFE * other_hits - miss * chances[letter], 9)

    return min(lost, key=risk, default=ranked[0])


def _likeliest_answers(words: list[Reading]) -> dict[Keys, Chance]:
    """The likeliest ways to fill all the blanks with known words, or none if together they are not likely enough."""
    answers: list[tuple[Keys, Chance]] = [("", 1)]
    for word in words:
        shown = str.maketrans("", "", word.pattern)
        longer = []
        for start, chance in answers:
            for keys, next_chance in word.likeliest:
                if chance * next_chance * _SEARCH_BITS < 1:
                    break
                longer.append((start + keys.translate(shown), chance * next_chance))
        answers = sorted(longer, key=itemgetter(1), reverse=True)[:SEARCH_WORDS]
        if fsum(chance for _, chance in answers) < _WORTH_SEARCHING:
            return {}
    return dict(answers)
