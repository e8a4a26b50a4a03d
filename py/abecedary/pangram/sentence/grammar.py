"""The shapes that a sentence can take."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias

from abecedary.pangram.sentence.lexicon import Role

# A rule's name stands for one of its alternatives; to make one likelier, repeat it. In a rule named "x.*", the star
# stands for whatever followed the dot where it was used, which is how agreement is carried. Anything else is
# punctuation or a slot: roles joined by "+", then "?" if it may stay empty.
FORMS = (
    *["clause ."] * 6,
    "manner , BEING action.past .",
    "wow , clause !",
    "ask SUBJECT manner? action.base ?",
    "why did SUBJECT action.base manner? ?",
    "please? errand !",
    "name , manner? errand !",
    "see BEING action.base manner? .",
    "BEING manner? act.past link SUBJECT act.past .",
    "near PLACE , BEING action.past .",
    "progress .",
    "feeling .",
)

RULES = {
    "clause": (
        "subject.one manner+often? action.s | subject.many manner+often? action.base"
        "| SUBJECT manner? action.past | SUBJECT action.past manner? | SUBJECT can manner? action.base"
        "| subject.one like.s liked | subject.many like.base liked"
        "| BEING manner? say.past “ quoted ” near PLACE"
    ),
    "progress": "being.one be.one manner? action.ing | being.many be.many manner? action.ing",
    "feeling": (
        "goods.one often? stir.s BEING | goods.many often? stir.base BEING | GOODS stir.past BEING"
        "| being.one be.one very? stir.past by GOODS | being.many be.many very? stir.past by GOODS"
    ),
    "action.*": (
        "take+handle.* THING | take+handle.* THING | take+eat.* FOOD | meet.* BEING | meet.* BEING"
        "| go.* route BEING | leap.* over BEING | go.* path PLACE | act.* near+by PLACE | look.* at liked"
        "| give.* us present | take+handle.* THING for us+name | take.* NOUN"
    ),
    "errand": (
        "take+handle.base THING for BEING | take+eat.base FOOD for BEING | give.base BEING present"
        "| take.base FOOD plus THING | go.base manner? path PLACE with BEING"
    ),
    "liked": "BEING | GOODS",
    "present": "one object.one | many object.many | one dish.one | many dish.many",
    # Names in capitals are phrases of either number.
    "SUBJECT": "subject.one | subject.many",
    "subject.one": "being.one | being.one | being.one | being.one | she",
    "subject.many": "being.many | being.many | being.many | being.many | we | name plus being.one",
    "BEING": "being.one | being.many",
    "being.one": "one+my someone.one | one+my someone.one | kind? name",
    "being.many": "many+my? someone.many",
    "someone.*": (
        "kind+doing? person+animal.* | kind+doing? person.* | kind+doing? person.* | kind+creature? coat? animal.*"
        "| size+kind+creature? animal.* | size? coat? animal.* | kind , kind person.*"
    ),
    "GOODS": "goods.one | goods.many",
    "goods.one": "one+my object.one | one dish.one | the+my style? noun.one",
    "goods.many": "many+my? object.many | many? dish.many | the+my style? noun.many",
    "THING": "one+my object.one | many+my? object.many",
    "object.*": "style+adjective? colour+made? thing.* | size? colour+made? thing.* | style? thing.*",
    "FOOD": "one dish.one | many? dish.many | some? taste? fare",
    "dish.*": "size? taste? food.* | taste? coat? food.*",
    "PLACE": "one+my scene+adjective? place.one | many+my scene+adjective? place.many",
    # Whether an included noun can be counted is not known, and "the" suits both kinds.
    "NOUN": "the+my style? noun.one | the+my style? noun.many",
}

PUNCTUATION = frozenset(",.?!“”")


class Slot(NamedTuple):
    roles: tuple[Role, ...]
    optional: bool = False


Shape: TypeAlias = tuple[Slot | str, ...]  # slots and punctuation


def random_shape(form: str, rng: Random) -> Shape:
    while True:
        shape = tuple(_expanded(form.split(), rng))
        # With a pronoun on both sides, it could come out as "we fetched me".
        if not {"we", "us"} <= {role for part in shape if isinstance(part, Slot) for role in part.roles}:
            return shape


def _expanded(symbols: list[str], rng: Random) -> Iterator[Slot | str]:
    for symbol in symbols:
        if alternatives := _alternatives(symbol):
            yield from _expanded(rng.choice(alternatives), rng)
        else:
            yield symbol if symbol in PUNCTUATION else _slot(symbol)


@cache
def _alternatives(symbol: str) -> list[list[str]]:
    name, _, form = symbol.partition(".")
    rule = RULES.get(symbol) or RULES.get(f"{name}.*", "").replace("*", form)
    return [alternative.split() for alternative in rule.split("|") if alternative]


@cache
def _slot(symbol: str) -> Slot:
    names, dot, form = symbol.removesuffix("?").partition(".")
    return Slot(tuple(name + dot + form for name in names.split("+")), symbol.endswith("?"))
