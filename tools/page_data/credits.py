"""The credits of the word data. They are apart from the lists, which every link downloads."""

import json
import re

from abecedary import datafiles


def data() -> object:
    languages = json.loads(datafiles.read_text("manifest.json"))["languages"]
    credits = {credit["title"]: credit for language in languages.values() for credit in language["credits"]}
    return {"credits": list(credits.values()), "ukacd": _ukacd_notice()}


def _ukacd_notice() -> list[str]:
    """Its licence asks to be displayed prominently, so it is part of the page and not a download."""
    found = re.search(
        r"^  Copyright \(c\) J Ross Beresford.*\n(?:  .*\n|\n)+", datafiles.read_text("notices/scowl.txt"), re.M
    )
    if not found:
        raise LookupError("SCOWL's notice no longer quotes UKACD's.")
    return [" ".join(paragraph.split()) for paragraph in found[0].strip().split("\n\n")]
