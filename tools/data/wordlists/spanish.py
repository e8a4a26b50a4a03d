"""The Spanish list, from Debian's wspanish."""

from tools.data.wordlists.sources import SHARE, Lists, labels, read, scored, uses_per_billion, without_junk


def lists() -> Lists:
    words = without_junk("es", {*read(SHARE / "dict/spanish").splitlines(), *labels("es-added")})
    return {"standard": scored(words, uses_per_billion("es"))}
