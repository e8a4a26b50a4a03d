"""The hangman lists of the languages that have no dictionary here."""

import re

from abecedary.alphabet import Alphabet
from abecedary.wordlist.index import Commonness
from abecedary.wordlist.topics import TOPICS, entries_of
from tools.data.hangman_words.everyday import childrens_words, emoji_keywords
from tools.data.wordlists.sources import Entries, commonness, labels, uses_per_billion

# No counts cover these words, so each kind gets a figure on the scale of commonness.
_CHILDRENS: Commonness = 45
_IN_A_TOPIC: Commonness = 40
_KEYWORD: Commonness = 34

_COUNTED = {"de": 35}  # where pyspellchecker has the language: the least commonness of a word taken from it


def hangman_list(alphabet: Alphabet) -> Entries:
    lang = alphabet.code
    in_topics = [entry for topic in TOPICS for entry in entries_of(topic, alphabet) if alphabet.spells(entry.text)]
    entries = dict.fromkeys(emoji_keywords(alphabet), _KEYWORD)
    if lang in _COUNTED:
        counted = {word: commonness(uses) for word, uses in uses_per_billion(lang).items() if alphabet.spells(word)}
        entries |= {word: score for word, score in counted.items() if score >= _COUNTED[lang] and len(word) > 1}
    unfit = re.compile("|".join(labels(f"{lang}-unfit")))
    entries = {word: score for word, score in entries.items() if not unfit.fullmatch(word)}
    scores = [(alphabet.lower(entry.text), _CHILDRENS if entry.familiar else _IN_A_TOPIC) for entry in in_topics]
    for word, score in scores + [(word, _CHILDRENS) for word in childrens_words(alphabet)]:
        entries[word] = max(score, entries.get(word, 0))
    return entries
