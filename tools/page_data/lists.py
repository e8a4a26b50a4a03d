"""The bundled lists and their credits, and the ways to read an own list, for screens that need no Python."""

import json
import re
from typing import Any

from abecedary import datafiles
from abecedary.api.reading import LAYOUTS
from abecedary.wordlist.reader.files import CODE_PAGES
from abecedary.wordlist.reader.terms import MOST_BYTES


def data() -> object:
    languages = json.loads(datafiles.read_text("manifest.json"))["languages"]
    credits = {credit["title"]: credit for language in languages.values() for credit in language["credits"]}
    return {
        "bundled": {code: _lists_of(language) for code, language in languages.items()},
        "credits": list(credits.values()),
        "ukacd": _ukacd_notice(),
        "layouts": LAYOUTS,
        "codePages": {code: usual + rare for code, (usual, rare) in CODE_PAGES.items()},
        "mostBytes": MOST_BYTES,
    }


def _lists_of(language: dict[str, Any]) -> list[dict[str, Any]]:
    shown = ("title", "description", "words", "unfiltered")
    return [{"name": name} | {key: about[key] for key in shown} for name, about in language["lists"].items()]


def _ukacd_notice() -> list[str]:
    """Its licence asks to be displayed prominently, so it is part of the page and not a download."""
    found = re.search(
        r"^  Copyright \(c\) J Ross Beresford.*\n(?:  .*\n|\n)+", datafiles.read_text("notices/scowl.txt"), re.M
    )
    if not found:
        raise LookupError("SCOWL's notice no longer quotes UKACD's.")
    return [" ".join(paragraph.split()) for paragraph in found[0].strip().split("\n\n")]
