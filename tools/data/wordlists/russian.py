"""The Russian list: the headwords of Alexander Lebedev's hunspell dictionary."""

from tools.data.wordlists.sources import SHARE, Lists, labels, read, scored, uses_per_billion, without_junk


def lists() -> Lists:
    _count, *lines = read(SHARE / "hunspell/ru_RU.dic").splitlines()
    words = without_junk("ru", {line.partition("/")[0] for line in lines})
    # The dictionary has each word with ё again with е, as it is often printed. Here they are different letters.
    undotted = {word.replace("ё", "е"): word for word in sorted(words) if "ё" in word}
    for word in labels("ru-undotted"):
        del undotted[word]
    uses = uses_per_billion("ru")
    for copy, word in undotted.items():
        if copy in uses:
            uses[word] = uses.get(word, 0) + uses[copy]
    return {"standard": scored(words - undotted.keys(), uses)}
