"""For each language, the other characters that count as its letters, so that the page can spot a foreign word."""

from abecedary.alphabet import ALPHABETS


def data() -> object:
    return {code: "".join(alphabet.forms) for code, alphabet in ALPHABETS.items()}
