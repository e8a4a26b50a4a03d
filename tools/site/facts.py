"""What the page and the service worker are told about the build: `Build` in static/platform/build.ts."""

import json
import os
import sys
from collections.abc import Sequence
from urllib.parse import urlsplit

from tools.site.paths import WORDLISTS
from tools.site.payloads import Payload

DEFAULT_LIST = "en/standard"


def public_address() -> str | None:
    address = os.environ.get("ABECEDARY_URL", "").strip()
    if not address:
        return None
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        sys.exit(f"ABECEDARY_URL must be the site's folder, such as https://example.org/words/, not {address}")
    return address.removesuffix("index.html").rstrip("/") + "/"


def facts_about(payloads: Sequence[Payload], address: str | None) -> str:
    lists = _files_by_list()
    unlisted = {payload.name for payload in payloads}.difference(*lists.values())
    for name, files in lists.items():
        # Another language's play words come with its list, so that they are there offline when the list is.
        folder = name.partition("/")[0] + "/"
        if not DEFAULT_LIST.startswith(folder):
            files += sorted(file for file in unlisted if file.startswith(folder))
    on_first_use = {file for files in lists.values() for file in files} - set(lists[DEFAULT_LIST])
    listing = {
        payload.name: {
            "path": payload.path,
            "size": payload.file.stat().st_size,
            "essential": payload.name not in on_first_use,
        }
        for payload in payloads
    }
    return json.dumps({"payloads": listing, "lists": lists} | ({"address": address} if address else {}))


def _files_by_list() -> dict[str, list[str]]:
    languages = json.loads((WORDLISTS / "manifest.json").read_text(encoding="utf-8"))["languages"]
    return {
        f"{code}/{name}": word_list["files"]
        for code, language in languages.items()
        for name, word_list in language["lists"].items()
    }
