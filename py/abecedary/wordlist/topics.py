"""The topics: animals, food and so on, in every language. They inform the solver, and supply words to play."""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias, get_args

from abecedary import datafiles
from abecedary.alphabet import Alphabet
from abecedary.errors import InputError

Topic: TypeAlias = Literal[
    "animals", "food", "countries", "cities", "jobs", "sports",
    "clothes", "transport", "body", "home", "school", "nature",
]  # fmt: skip

TOPICS: tuple[Topic, ...] = get_args(Topic)

# In the order of TOPICS. Those that are not English are model-labelled.
_TITLES = {
    "en": "Animals, Food, Countries, Cities, Jobs, Sports, Clothes, Transport, The body, The home, School, Nature",
    "es": "Animales, Comida, Países, Ciudades, Profesiones, Deportes, Ropa, Transporte, El cuerpo, La casa, "
    "La escuela, La naturaleza",
    "fr": "Animaux, Nourriture, Pays, Villes, Métiers, Sports, Vêtements, Transports, Le corps, La maison, L’école, "
    "La nature",
    "de": "Tiere, Essen, Länder, Städte, Berufe, Sport, Kleidung, Verkehr, Der Körper, Zu Hause, Schule, Natur",
    "ru": "Животные, Еда, Страны, Города, Профессии, Спорт, Одежда, Транспорт, Тело, Дом, Школа, Природа",
    "tr": "Hayvanlar, Yiyecekler, Ülkeler, Şehirler, Meslekler, Sporlar, Giysiler, Ulaşım, Vücut, Ev, Okul, Doğa",
    "el": "Ζώα, Φαγητό, Χώρες, Πόλεις, Επαγγέλματα, Αθλήματα, Ρούχα, Μεταφορές, Το σώμα, Το σπίτι, Σχολείο, Φύση",
}


class Entry(NamedTuple):
    text: str  # as it is written: "polar bear", "New Zealand"
    familiar: bool  # known to a young child and fit for one, so that the app may set it as a puzzle
    weight: int  # from 1 to 100, in proportion to how often a person would choose it for this topic


def topic_named(name: str) -> Topic:
    for topic in TOPICS:
        if topic == str(name).strip().lower():
            return topic
    raise InputError(f"There is no topic “{name}”; choose from {', '.join(TOPICS)}.")


def title_of(topic: Topic, alphabet: Alphabet) -> str:
    """The topic's name in the language, for use as a clue."""
    return _TITLES[alphabet.code].split(", ")[TOPICS.index(topic)]


def entries_of(topic: Topic, alphabet: Alphabet) -> tuple[Entry, ...]:
    """Likeliest first. No two have the same letters."""
    return _entries_by_topic(alphabet.code)[topic]


def topics_file(lang: str) -> str:
    """Each line has a topic, an entry, its weight, its source, and "familiar" if it is, with tabs between."""
    return f"{lang}/topics.txt"


@cache
def _entries_by_topic(lang: str) -> dict[str, tuple[Entry, ...]]:
    entries: dict[str, list[Entry]] = {topic: [] for topic in TOPICS}
    for line in datafiles.read_text(topics_file(lang)).splitlines():
        topic, text, weight, _source, *familiar = line.split("\t")
        entries[topic].append(Entry(text, bool(familiar), int(weight)))
    return {topic: tuple(found) for topic, found in entries.items()}
