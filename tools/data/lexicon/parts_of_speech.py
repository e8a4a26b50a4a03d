"""A place in the grammar for common words that the writer never picks, but that a person may ask it to include."""

from collections import Counter
from collections.abc import Iterable, Iterator

from lemminflect import getAllInflections, getAllLemmas

from abecedary.alphabet import Word
from abecedary.pangram.sentence.lexicon import Role
from tools.data.lexicon.curated import FORMS
from tools.data.lexicon.senses import Sense, usual_senses

_NOUN_CLASSES = {5: "animal", 18: "person"}  # by WordNet's lexicographer file
_VERB_CLASSES = {8: "handle", 9: "meet", 2: "act"}  # by its frames: "Somebody —s something", "… somebody", "… —s"


def words_by_role(words: Iterable[Word]) -> Iterator[tuple[Role, Word]]:
    """Each word in its usual part of speech. A word whose use is unclear is left out, and the writer will quote it."""
    senses = usual_senses()
    for word in words:
        uses: Counter[Role | None] = Counter()
        for part_of_speech, lemmas in getAllLemmas(word).items():
            if sense := senses.get((lemmas[0], part_of_speech)):
                uses[_role(word, lemmas[0], part_of_speech, sense)] += sense.uses
        if uses and (role := uses.most_common(1)[0][0]):
            yield role, word


def _role(word: Word, lemma: Word, part_of_speech: str, sense: Sense) -> Role | None:
    if part_of_speech == "ADJ":
        return "adjective" if word == lemma and sense.attributive else None
    if part_of_speech == "ADV":
        return "manner" if word.endswith("ly") else None
    if part_of_speech == "NOUN":
        name: str | None = _NOUN_CLASSES.get(sense.file, "noun")
    else:
        name = next((name for frame, name in _VERB_CLASSES.items() if frame in sense.frames), None)
    inflections = getAllInflections(lemma, part_of_speech)
    tags = FORMS[part_of_speech.lower()]
    form = next((form for form, tag in tags.items() if word in inflections.get(tag, ())), None)
    return f"{name}.{form}" if name and form else None
