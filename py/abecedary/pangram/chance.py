"""Pangrams by chance: `random` aims at a missing letter, `naive` aims at nothing, and `sentence` at grammar."""

from array import array
from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress

from abecedary.alphabet import Mask
from abecedary.pangram.lanes import Lanes, bits_of
from abecedary.pangram.quest import Identity, Outcome, Quest
from abecedary.pangram.sentence import Sentence, write_sentence
from abecedary.steps import Progress, Steps, converted, quietly

_FAMILIAR_WORDS = 4000  # on a bundled list, a typical pick is about this far down by commonness
_DRAWS_BETWEEN_PAUSES = 2000
_ANSWERS_REPORTED = 20


def random_pangrams(quest: Quest) -> Steps[Outcome]:
    """Pick a missing letter, then a word that has it, until none is missing."""
    pool, rng = quest.pool, quest.rng
    lanes = Lanes(pool.masks)
    yield None

    @cache
    def words_with(letter: int) -> Sequence[int]:
        return array("I", compress(range(len(pool)), lanes.flags(letter)))

    def pick(missing: Mask) -> int:
        words = words_with(rng.choice(bits_of(missing)))
        # The most familiar of a few. Few words get few draws, or the same one would always win.
        draws = 1 + min(len(pool) // _FAMILIAR_WORDS, len(words) // 10) if quest.word_list.bundled else 1
        return max((rng.choice(words) for _ in range(draws)), key=pool.commonness.__getitem__)

    return (yield from _distinct(quest, lambda: _draw(quest, pick, pause_every=1), patience=200))


def naive_pangrams(quest: Quest) -> Steps[Outcome]:
    """Add random words until every letter has appeared."""

    def pick(_missing: Mask) -> int:
        return quest.rng.randrange(len(quest.pool))

    return _distinct(quest, lambda: _draw(quest, pick, _DRAWS_BETWEEN_PAUSES), patience=200)


def sentences(quest: Quest) -> Steps[Outcome]:
    def outcome_of(sentence: Sentence) -> Outcome:
        if sentence.words:
            return Outcome((sentence.words,), texts=(sentence.text,))
        return Outcome(proved=bool(sentence.missing), missing=quest.limits.alphabet.mask(sentence.missing))

    def write() -> Steps[Outcome]:
        return converted(write_sentence(quest.word_list, quest.limits, quest.rng), outcome_of)

    return _distinct(quest, write, patience=5)


def _distinct(quest: Quest, draw: Callable[[], Steps[Outcome]], patience: int) -> Steps[Outcome]:
    """Draw until there are enough, or until `patience` draws in a row have given nothing new."""
    seen: set[Identity] = set(quest.avoid)
    found, repeats = Outcome(), 0
    while len(found.answers) < quest.number and repeats < patience:
        drawn = yield from (quietly(draw()) if found.answers else draw())
        if not drawn.answers:
            return found if found.answers else drawn
        repeats += 1
        if frozenset(drawn.answers[0]) not in seen:
            seen.add(frozenset(drawn.answers[0]))
            found, repeats = Outcome(found.answers + drawn.answers, texts=found.texts + drawn.texts), 0
            # Each report describes every answer again, so a long run reports only its start.
            news = Progress(fraction=len(found.answers) / quest.number)
            yield news | {"best": found} if len(found.answers) <= _ANSWERS_REPORTED else news
    return found


def _draw(quest: Quest, pick: Callable[[Mask], int], pause_every: int) -> Steps[Outcome]:
    chosen: dict[int, None] = {}
    missing, draws = quest.goal, 0
    while missing:
        place = pick(missing)
        chosen[place] = None
        missing &= ~quest.pool.masks[place]
        draws += 1
        if draws % pause_every == 0:
            yield None
    return Outcome(((*quest.limits.include, *(quest.pool.words[place] for place in chosen)),))
