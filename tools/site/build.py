"""The steps of the build, in order."""

import json
import os
import shutil
import sys
from pathlib import Path

from tools.site.cache import cached
from tools.site.commands import run, vite
from tools.site.paths import GENERATED, PACKAGE, ROOT, WORDLISTS, files_in
from tools.site.payloads import all_payloads


def build(out: Path, *, single_file: bool = True) -> None:
    _write_page_data()
    payloads = all_payloads()
    listing = {payload.name: {"path": payload.path, "size": payload.file.stat().st_size} for payload in payloads}
    address = os.environ.get("ABECEDARY_URL")
    facts = {"payloads": listing, "lists": _files_by_list()} | (
        {"address": address.rstrip("/") + "/"} if address else {}
    )
    vite(out, ABECEDARY_BUILD=json.dumps(facts))
    for payload in payloads:
        (out / payload.path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(payload.file, out / payload.path)


def _write_page_data() -> None:
    def generate(out: Path) -> None:
        run(sys.executable, "-m", "tools.page_data", PYTHONPATH=str(PACKAGE.parent))
        shutil.copytree(GENERATED, out, dirs_exist_ok=True)

    inputs = [file for folder in (ROOT / "tools" / "page_data", PACKAGE, WORDLISTS) for file in files_in(folder)]
    shutil.copytree(cached("page's data", inputs, generate), GENERATED, dirs_exist_ok=True)


def _files_by_list() -> dict[str, list[str]]:
    languages = json.loads((WORDLISTS / "manifest.json").read_text(encoding="utf-8"))["languages"]
    return {
        f"{code}/{name}": word_list["files"]
        for code, language in languages.items()
        for name, word_list in language["lists"].items()
    }
