"""Each topic's name and title in each language, for the screens that offer a choice of topic."""

from abecedary.alphabet import ALPHABETS
from abecedary.wordlist.topics import TOPICS, title_of


def data() -> object:
    return {
        lang: [{"name": topic, "title": title_of(topic, alphabet)} for topic in TOPICS]
        for lang, alphabet in ALPHABETS.items()
    }
