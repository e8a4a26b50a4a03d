"""Each language's name and letters, for drawing keys and strips before Python has loaded."""

from abecedary.alphabet import ALPHABETS


def data() -> object:
    return {code: {"name": alphabet.name, "letters": alphabet.letters} for code, alphabet in ALPHABETS.items()}
