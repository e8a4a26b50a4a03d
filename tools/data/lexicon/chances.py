"""Sets each word's chance of being offered to the sentence writer, by watching how often the writer takes it."""

from collections import Counter
from itertools import chain
from random import Random

from abecedary.pangram.limits import Limits
from abecedary.pangram.sentence.lexicon import lexicon_of
from abecedary.pangram.sentence.variety import USUAL_CHANCE, Chances, Stem, content_stems, sample
from abecedary.pangram.sentence.writer import shortest_sentence
from abecedary.steps import finish
from abecedary.wordlist.index import WordList

PERCENT_OF_SENTENCES = 4.8  # a word's share; far enough under one in eight to stay under it in a run of 200
BATCHES, SENTENCES_IN_A_BATCH = 40, 25
MEMORY = 0.95  # how much a batch's counts weigh after the next, since rationing one word makes others more useful


def calibrated_chances(word_list: WordList) -> Chances:
    lexicon, limits, rng = finish(lexicon_of(word_list)), Limits(word_list.alphabet), Random(0)
    offered: Counter[Stem] = Counter()
    taken: Counter[Stem] = Counter()
    chances: dict[Stem, int] = {}
    for batch in range(BATCHES):
        weight = round(1000 / MEMORY**batch)
        for _ in range(SENTENCES_IN_A_BATCH):
            words = sample(lexicon, chances, rng)
            sentence = finish(shortest_sentence([], limits, words, rng))
            offered.update(dict.fromkeys(content_stems(chain(*words.values())), weight))
            taken.update(dict.fromkeys(content_stems(sentence.words), weight))
        fair = {stem: round(PERCENT_OF_SENTENCES * offered[stem] / taken[stem]) for stem in taken}
        chances = {stem: chance for stem, chance in fair.items() if chance < USUAL_CHANCE}
    return chances
