"""Names in every language from Unicode's CLDR, as Debian's unicode-cldr-core has it."""

import re
from functools import cache
from xml.etree.ElementTree import Element, fromstring

from tools.data.wordlists.sources import SHARE, read

_TIME_ZONES_OF_CITIES = re.compile(r"(Africa|America|Asia|Australia|Europe)/[^/]+")


def emoji_names(lang: str) -> dict[str, str]:
    annotations = _document(f"annotations/{lang}").iter("annotation")
    return {entry.attrib["cp"]: entry.text or "" for entry in annotations if entry.get("type") == "tts"}


def emoji_keywords(lang: str) -> dict[str, list[str]]:
    annotations = _document(f"annotations/{lang}").iter("annotation")
    return {entry.attrib["cp"]: (entry.text or "").split(" | ") for entry in annotations if not entry.get("type")}


def territories(lang: str) -> list[tuple[str, str]]:
    """A code and a name for each inhabited country or territory, the usual name first. Some have a second."""
    named = [(entry.attrib["type"], entry.text or "") for entry in _document(f"main/{lang}").iter("territory")]
    return [(code, name) for code, name in named if populations().get(code)]


@cache
def populations() -> dict[str, int]:
    found = _document("supplemental/supplementalData").iterfind("territoryInfo/territory")
    return {territory.attrib["type"]: int(territory.attrib["population"]) for territory in found}


def cities(lang: str) -> list[str]:
    """Those that time zones are named for, which include most capitals."""
    zones = _document(f"main/{lang}").iter("zone")
    names = [zone.findtext("exemplarCity") for zone in zones if _TIME_ZONES_OF_CITIES.fullmatch(zone.attrib["type"])]
    return [name for name in names if name]


@cache
def _document(name: str) -> Element:
    return fromstring(read(SHARE / f"unicode/cldr/common/{name}.xml"))
