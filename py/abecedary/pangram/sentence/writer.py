"""Writes a pangram that is also a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from abecedary.alphabet import Word
from abecedary.errors import InputError
from abecedary.pangram.limits import Limits
from abecedary.pangram.sentence.beam import SlotWords, fill, weights_for
from abecedary.pangram.sentence.grammar import Slot
from abecedary.pangram.sentence.lexicon import NAME, Lexicon, lexicon_of, roles_of
from abecedary.pangram.sentence.plans import Included, Plan, candidate_plans
from abecedary.pangram.sentence.prose import written
from abecedary.steps import Progress, Steps
from abecedary.wordlist.index import WordList

_PLANS = 5  # plans that get a narrow search; the best of them gets a wide one
_NARROW, _WIDE = 100, 1200  # beam widths
_SHORT_ENOUGH = 44  # letters, beyond those of the included words
_ROUNDS = 3  # for one that is short enough
_ROUNDS_FOR_ANY = 12
_PERCENT_OF_WORDS = 45  # without a fresh sample for each sentence, the same few handy words would be in them all


@dataclass(frozen=True)
class Sentence:
    text: str = ""
    words: tuple[Word, ...] = ()  # empty if none was found
    missing: str = ""  # the letters that no allowed word has

    @property
    def letters(self) -> int:
        return sum(map(str.isalpha, self.text))


def write_sentence(word_list: WordList, limits: Limits, rng: Random) -> Steps[Sentence]:
    """A short grammatical pangram. Each improvement on the way is yielded as the progress's `best`."""
    whole = yield from word_list.table(lexicon_of)
    if limits.abecedarian:
        raise InputError("Too few words are abecedarian to make a sentence; choose another kind of pangram.")
    included = [_included(typed, whole, word_list) for typed in limits.include_as_typed]
    barred = limits.exclude.union(limits.include)
    lexicon = {
        role: [word for word in words if len(word) >= limits.min_length and word not in barred]
        for role, words in whole.items()
    }
    wanted = limits.alphabet.letters_in(~limits.included_letters)
    supplied = set("".join(chain(*lexicon.values())))
    if missing := "".join(letter for letter in wanted if letter not in supplied):
        return Sentence(missing=missing)

    filler = _PlanFiller(wanted)
    short_enough = _SHORT_ENOUGH + len("".join(limits.include)) // 2
    for attempt in range(_ROUNDS_FOR_ANY):
        sample = _sample(lexicon, rng) if attempt < _ROUNDS else lexicon
        plans = yield from candidate_plans(included, sample, _PLANS, rng)
        yield from filler.try_plans(plans, sample)
        if filler.best.words and (filler.best.letters <= short_enough or attempt + 1 >= _ROUNDS):
            break
    return filler.best


class _PlanFiller:
    """Fills plans, and keeps the shortest sentence so far."""

    def __init__(self, wanted: str) -> None:
        self.wanted = wanted
        self.best = Sentence()

    def try_plans(self, plans: list[Plan], lexicon: Lexicon) -> Steps[None]:
        weights = weights_for(list(chain(*lexicon.values())), self.wanted)
        slots: dict[Slot | Included, SlotWords] = {}
        for part in dict.fromkeys(chain(*plans)):
            if not isinstance(part, str):
                slots[part] = SlotWords(_words_for(part, lexicon), weights)
                yield None
        sentences = {}
        for plan in plans:
            sentences[plan] = yield from self._try(plan, slots, _NARROW)
        if plans:
            roomiest_first = sorted(plans, key=len, reverse=True)
            yield from self._try(min(roomiest_first, key=lambda plan: _rank(sentences[plan])), slots, _WIDE)

    def _try(self, plan: Plan, slots: dict[Slot | Included, SlotWords], width: int) -> Steps[Sentence]:
        words = yield from fill([slots[part] for part in plan if not isinstance(part, str)], self.wanted, width)
        sentence = _sentence(plan, words) if words else Sentence()
        if _rank(sentence) < _rank(self.best):
            self.best = sentence
            yield Progress(best=sentence)
        return sentence


def _rank(sentence: Sentence) -> tuple[bool, int]:
    return not sentence.words, sentence.letters


def _included(typed: str, lexicon: Lexicon, word_list: WordList) -> Included:
    word, roles = word_list.alphabet.lower(typed), roles_of(typed, lexicon, word_list)
    name = word.title() if typed == word else typed
    return Included(word, name if NAME in roles else word, roles)


def _sample(lexicon: Lexicon, rng: Random) -> Lexicon:
    kept = {word for word in dict.fromkeys(chain(*lexicon.values())) if rng.random() * 100 < _PERCENT_OF_WORDS}
    return {role: [word for word in words if word in kept] or words for role, words in lexicon.items()}


def _words_for(part: Slot | Included, lexicon: Lexicon) -> list[Word]:
    if isinstance(part, Included):
        return [part.word]
    words = chain([""] * part.optional, *(lexicon.get(role, ()) for role in part.roles))
    return list(dict.fromkeys(words))


def _sentence(plan: Plan, words: Sequence[Word]) -> Sentence:
    chosen = iter(words)
    tokens = [part if isinstance(part, str) else next(chosen) for part in plan]
    spelt = [part.spelling if isinstance(part, Included) else token for part, token in zip(plan, tokens, strict=True)]
    return Sentence(written(spelt), tuple(filter(None, words)))
