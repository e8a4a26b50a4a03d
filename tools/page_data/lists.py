"""The bundled lists, and the ways to read an own list, for screens that need no Python."""

import json
from typing import Any

from abecedary import datafiles
from abecedary.api.reading import LAYOUTS
from abecedary.wordlist.reader.files import CODE_PAGES
from abecedary.wordlist.reader.terms import MOST_BYTES


def data() -> object:
    languages = json.loads(datafiles.read_text("manifest.json"))["languages"]
    return {
        "bundled": {code: _lists_of(language) for code, language in languages.items()},
        "layouts": LAYOUTS,
        "codePages": {code: usual + rare for code, (usual, rare) in CODE_PAGES.items()},
        "mostBytes": MOST_BYTES,
    }


def _lists_of(language: dict[str, Any]) -> list[dict[str, Any]]:
    shown = ("title", "description", "words", "unfiltered")
    return [{"name": name} | {key: about[key] for key in shown} for name, about in language["lists"].items()]
