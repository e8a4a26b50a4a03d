"""Words that a person might choose as a secret."""

from pathlib import Path

from abecedary.alphabet import Keys


def picks() -> list[Keys]:
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    return list(dict.fromkeys(word for line in lines for word in line.partition("#")[0].split()))
