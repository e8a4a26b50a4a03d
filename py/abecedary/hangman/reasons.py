"""Why a solver makes its move, in one line of plain words."""

from collections.abc import Sequence

from abecedary.alphabet import Alphabet, Letter
from abecedary.hangman.board import BLANK
from abecedary.hangman.strategy import Advice, Chance


def off_dictionary(advice: Advice) -> bool:
    """Whether the solver now thinks that the secret is more likely than not a word that it does not know."""
    return advice.unlisted > 0.5


def percent(chance: Chance) -> str:
    """Rounded, but never up to certainty or down to impossibility."""
    return f"{round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)}%"


def note_on_game(unlisted_words: Sequence[str], is_phrase: bool, gave_up: bool) -> str:
    """What a person should know of a finished game besides its score, if anything."""
    if is_phrase and gave_up:
        return "Classic cannot play phrases, or words of several parts; Best can."
    if is_phrase and unlisted_words:
        return f"Not in the list: {', '.join(unlisted_words)}."
    return "The secret is not in the list." if unlisted_words else ""


def reason_to_name(word: str) -> str:
    return f"Only one word in the list fits: “{word}”."


def reason_to_call(letter: Letter, advice: Advice, alphabet: Alphabet, *, by_count: bool) -> str:
    """`by_count` is for a strategy that counts letters where others weigh chances."""
    if advice.reason:
        return advice.reason
    name, chance, count = alphabet.upper(letter), percent(advice.chances[letter]), advice.fitting
    if by_count:
        among = "only word that fits" if count == 1 else f"{count:,} words that fit"
        return f"{name} is the commonest letter left in the {among}."
    likeliest = max(advice.chances, key=advice.chances.__getitem__)
    if advice.chances[likeliest] > advice.chances[letter] + 0.005:
        return f"{alphabet.upper(likeliest)} is likelier, but looking ahead, calling {name} ({chance}) wins more often."
    if off_dictionary(advice):
        return f"{_why_unlisted(advice)}, so going by how words are spelt: {name} ({chance})."
    if len(advice.candidates) > 1:
        return f"{name} is the letter likeliest to be in one of the words ({chance})."
    if count == 1:
        return f"Only one known word fits, and it has {name} in it."
    return f"{count:,} words fit, and {name} is the likeliest letter ({chance})."


def _why_unlisted(advice: Advice) -> str:
    if len(advice.candidates) > 1:
        stuck = any(BLANK in word.pattern and not word.size for word in advice.candidates)
        return f"One of the words {'is not' if stuck else 'may not be'} in the dictionary"
    return "The known words that fit are unlikely" if advice.fitting else "No known word fits"
