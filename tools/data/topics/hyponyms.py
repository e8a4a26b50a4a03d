"""English entries from WordNet: the kinds of animal, of food, and so on."""

from collections.abc import Container, Iterator, Mapping

from abecedary.alphabet import Word
from abecedary.wordlist.index import Commonness
from abecedary.wordlist.topics import Topic
from tools.data import wordnet

# A topic covers all that WordNet files under these senses.
ROOTS: dict[Topic, str] = {
    "animals": "chordate.n1, invertebrate.n1, domestic animal.n1, young.n1, larva.n1",
    "food": "food.n2, foodstuff.n2, nutriment.n1, soft drink.n1",
    "cities": "city.n1, national capital.n1, state capital.n1",
    "jobs": "professional.n1, skilled worker.n1, employee.n1, creator.n2, scientist.n1, performer.n1, merchant.n1, "
    "engineer.n1, writer.n1, lawman.n1, farmer.n1",
    "sports": "sport.n1, athletic game.n1, martial art.n1, sports equipment.n1, field event.n1",
    "clothes": "clothing.n1, footwear.n2, jewelry.n1",
    "transport": "vehicle.n1, public transport.n1",
    "body": "external body part.n1, bone.n1, internal organ.n1, sense organ.n1, tooth.n1, joint.n1",
    "home": "furniture.n1, home appliance.n1, kitchen utensil.n1, tableware.n1, bedclothes.n1, house.n1, "
    "plumbing fixture.n1, cleaning implement.n1, floor cover.n1",
    "school": "writing implement.n1, educator.n1, student.n1, school.n1, reference book.n1, natural science.n1",
    "nature": "geological formation.n1, body of water.n1, atmospheric phenomenon.n1, tree.n1, flower.n1, "
    "celestial body.n1",
}

_LEAST_ALONE: Commonness = 18
_LEAST_IN_PHRASE: Commonness = 35


def hyponyms(topic: Topic, words: Mapping[Word, Commonness], heads: Container[str]) -> Iterator[tuple[str, int]]:
    """Each entry and its weight. An entry counts only if its first sense is in the topic.

    Most of WordNet's phrases are obscure, so one counts only if it ends in one of `heads`, as "brown bear" does.
    """
    if topic not in ROOTS:
        return
    senses, synsets = wordnet.senses(), wordnet.synsets()
    capitals = wordnet.with_hyponyms("national capital.n1", "state capital.n1")
    for synset in sorted(wordnet.with_hyponyms(*ROOTS[topic].split(", "))):
        main, *_ = names = synsets[synset].words
        if topic == "cities":
            if main[0].isupper():
                yield main, 6 if synset in capitals else 1
            continue
        for name in names:
            parts = name.split()
            rarest = min(words.get(part, 0) for part in parts)
            if senses[f"{name.lower()}.n1"] != synset:
                continue
            if len(parts) == 1 and rarest >= _LEAST_ALONE:
                yield name, 1 if rarest < 25 else 3
            elif len(parts) == 2 and name == main and parts[1] in heads and rarest >= _LEAST_IN_PHRASE:
                yield name, 1
