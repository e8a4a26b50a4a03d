"""The sentence writer and the workbench, in CPython and in Chromium."""

import json
import time
from collections.abc import Callable, Mapping
from statistics import median
from typing import Any

from abecedary.api.jobs import Job
from tools.bench.browser import python_in_chromium

Call = Callable[[str, Mapping[str, Any]], tuple[Any, float]]

SENTENCES = 50
TYPED = "Jack loves my big sphinx of quartz"


def main() -> None:
    print("| Measure | Target | CPython | Chromium |\n| --- | --- | --- | --- |")
    native = _measures(_in_cpython)
    with python_in_chromium() as call:
        in_browser = _measures(call)
    for (measure, target), figure in native.items():
        print(f"| {measure} | {target} | {figure} | {in_browser[measure, target]} |")


def _measures(call: Call) -> dict[tuple[str, str], str]:
    def sentence(seed: int, *include: str) -> tuple[Any, float]:
        return call("pangram.find", {"list": {}, "mode": "sentence", "seed": seed, "include": include})

    sentence(SENTENCES)  # loads the list and the lexicon
    plain = [sentence(seed) for seed in range(SENTENCES)]
    named = [sentence(seed, "Alice") for seed in range(SENTENCES)]
    return {
        ("Letters in a sentence, median", "at most 45"): f"{median(found['letters'] for found, _ in plain):g}",
        ("A sentence, median", "about 1 s"): f"{median(seconds for _, seconds in plain):.2f} s",
        ("A sentence, slowest", ""): f"{max(seconds for _, seconds in plain):.2f} s",
        ("A sentence with a name, median", "about 1 s"): f"{median(seconds for _, seconds in named):.2f} s",
        ("A keystroke in the workbench, huge list, median", ""): f"{1000 * _keystroke_seconds(call):.0f} ms",
    }


def _keystroke_seconds(call: Call) -> float:
    keystrokes = [{"list": {"name": "huge"}, "text": TYPED[:end]} for end in range(1, len(TYPED) + 1)]
    return median(call("workbench.check", args)[1] + call("workbench.suggest", args)[1] for args in keystrokes)


def _in_cpython(operation: str, args: Mapping[str, Any]) -> tuple[Any, float]:
    start = time.perf_counter()
    result = json.loads(Job(operation, json.dumps(args)).advance(float("inf")))["result"]
    return result, time.perf_counter() - start
