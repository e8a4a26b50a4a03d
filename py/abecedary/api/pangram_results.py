"""What the pangram operations return, and how a search's outcome is put into that shape."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from abecedary.pangram.limits import Limits
from abecedary.pangram.request import Outcome, SearchRequest, fingerprint

# impossible: proved that there is none. none-found: neither an answer nor a proof. no-other: none but those avoided.
PangramStatus: TypeAlias = Literal["found", "impossible", "none-found", "no-other"]

_KINDS = {"ladder-longest": "ladder", "ladder-shortest": "ladder", "perfect": "perfect pangram", "sentence": "sentence"}
_AIMS = {
    "shortest": "shortest",
    "fewest-words": "fewest words",
    "ladder-longest": "longest ladder",
    "ladder-shortest": "shortest ladder",
}


class PangramPart(TypedDict):
    word: str
    brings: str  # the letters that no earlier word has, as they come
    places: list[int]  # the character of `word` at which each of those first stands
    included: bool


class Pangram(TypedDict):
    words: list[str]
    text: str  # the sentence, or the words with spaces between; names have their capitals
    letters: int
    parts: list[PangramPart]  # one for each word
    lacks: str  # the letters that it does not have: empty, except in a nearest
    id: str  # the same for the same words in any order; `seen` takes it


class PangramSearch(Pangram):
    """The first answer, or empty `words`, and all else that the search learnt."""

    mode: str
    status: PangramStatus
    summary: str  # one sentence for people
    proved: bool  # no better answer exists, or with "impossible" none at all
    can_search_longer: bool  # the budget ran out, so a greater `effort` could help
    no_more: bool  # no other answer is as good, apart from those avoided
    pangrams: list[Pangram]  # every answer, the first included; at most `number`
    missing: str  # the letters that no allowed word has
    nearest: Pangram | None  # when there is no answer
    fillers: list[str]  # words to include that have the missing letters


class PangramFinish(TypedDict):
    words: list[str]  # the words to add
    text: str  # the given text, then those words
    letters: int  # in all of `text`
    proved: bool
    can_search_longer: bool
    missing: str  # the letters that no allowed word has; `text` still lacks them


class PerfectCount(TypedDict):
    count: int


def described(outcome: Outcome, mode: str, request: SearchRequest, fillers: list[str]) -> PangramSearch:
    limits = request.limits
    texts = outcome.texts or [_text(limits, words) for words in outcome.answers]
    pangrams = [_pangram(limits, words, text) for words, text in zip(outcome.answers, texts, strict=True)]
    first = pangrams[0] if pangrams else _pangram(limits, (), "")
    status = _status(outcome, request)
    return {
        **first,
        "mode": mode,
        "status": status,
        "summary": _praise(outcome, mode, first) if pangrams else _apology(mode, status, _obstacle(outcome, limits)),
        "proved": outcome.proved,
        "can_search_longer": outcome.cut_short,
        "no_more": outcome.no_more,
        "pangrams": pangrams,
        "missing": limits.alphabet.letters_in(outcome.missing),
        "nearest": _pangram(limits, outcome.nearest, _text(limits, outcome.nearest)) if outcome.nearest else None,
        "fillers": fillers,
    }


def _status(outcome: Outcome, request: SearchRequest) -> PangramStatus:
    if outcome.answers:
        return "found"
    if not outcome.proved:
        return "none-found"
    return "no-other" if request.avoid and outcome.no_more else "impossible"


def _praise(outcome: Outcome, mode: str, first: Pangram) -> str:
    size = f"{_count(len(first['words']), 'word')}, {_count(first['letters'], 'letter')}"
    if mode in _AIMS:
        return f"{size}: proved the {_AIMS[mode]}." if outcome.proved else f"{size}: the best found."
    return f"{size}: {outcome.remark}." if outcome.remark else f"{size}."


def _apology(mode: str, status: PangramStatus, obstacle: str) -> str:
    kind = _KINDS.get(mode, "pangram")
    if status == "no-other":
        return f"There is no other {kind}{' as good' if mode in _AIMS else ''}."
    if status == "none-found":
        return f"The search ended with none found, though there may be a {kind} that it did not come to."
    return f"There is no {kind}: {obstacle}."


def _obstacle(outcome: Outcome, limits: Limits) -> str:
    if outcome.missing == limits.alphabet.full_mask:
        return "the limits allow no word at all"
    missing = limits.alphabet.letters_in(outcome.missing)
    return f"no allowed word has {', '.join(missing)}" if missing else outcome.obstacle


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _text(limits: Limits, words: Sequence[str]) -> str:
    return " ".join(limits.spellings.get(word, word) for word in words)


def _pangram(limits: Limits, words: Sequence[str], text: str) -> Pangram:
    alphabet = limits.alphabet
    lacking = dict.fromkeys(alphabet.letters)
    parts: list[PangramPart] = []
    for word in words:
        firsts: dict[str, int] = {}
        for place, character in enumerate(word):
            for letter in alphabet.forms.get(character, character):
                if letter in lacking:
                    del lacking[letter]
                    firsts[letter] = place
        included = word in limits.include
        parts.append({"word": word, "brings": "".join(firsts), "places": list(firsts.values()), "included": included})
    letters = len(alphabet.keys("".join(words)))
    return {
        "words": list(words),
        "text": text,
        "letters": letters,
        "parts": parts,
        "lacks": "".join(lacking),
        "id": fingerprint(words),
    }
