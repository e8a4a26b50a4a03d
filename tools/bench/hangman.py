"""The hangman solvers: wins and time a game beside a peer, the time of a move, and whole-list reports.

ABECEDARY_SECRETS names files of secrets to play instead of our own, separated as in PATH. ABECEDARY_GAMES is how many
secrets to take from each, and ABECEDARY_REPORT_LIST names a file of words to report on instead of the everyday list.
"""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import hangman_solver

from abecedary.alphabet import ALPHABETS
from abecedary.api import hangman
from abecedary.hangman.board import BLANK, secret_of
from abecedary.hangman.position import Position
from abecedary.hangman.simulate import Outcome
from abecedary.hangman.strategy import LIVES
from abecedary.steps import finish
from abecedary.wordlist import stored
from abecedary.wordlist.bundled import bundled_list
from abecedary.wordlist.index import WordList
from tools.bench.browser import Python, python_in_chromium
from tools.picks import picks

T = TypeVar("T")

ENGLISH = ALPHABETS["en"]
GAMES = int(os.environ.get("ABECEDARY_GAMES", "200"))
TIMED_GAMES = max(GAMES // 10, 1)  # of each set, whose every move is timed
STANDARD = {"name": "standard"}
COMMONEST_FIRST = "esiarntolcdugpmhbyfvkwzxqj"


def evenly(items: Sequence[T], number: int) -> list[T]:
    number = min(number, len(items))
    return [items[place * len(items) // number] for place in range(number)]


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def lines_of(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def secret_sets(standard: WordList) -> dict[str, list[str]]:
    if files := os.environ.get("ABECEDARY_SECRETS"):
        return {path.name: lines_of(path) for path in map(Path, files.split(os.pathsep))}
    return {
        "Picks (the weights were fitted to them)": picks(),
        "Huge-list words (the letter model saw them)": sorted(
            set(finish(bundled_list(ENGLISH, "huge")).words) - set(standard.words)
        ),
        "Phrases (the weights were tuned on them)": lines_of(Path(__file__).with_name("phrases.txt")),
    }


def our_game(word_list: WordList, strategy: str, secret: str) -> Outcome:
    game = finish(hangman.solve(word_list, secret, strategy))
    return Outcome(game["misses"], game["found"])


def peer_game(secret: str) -> Outcome:
    """The peer counts letters in its own list for one word. We add up a phrase's words, and go on when none fits."""
    solved = secret_of(secret, ENGLISH).solved
    position = Position.opening(solved, ENGLISH)
    while BLANK in position.pattern:
        counts: Counter[str] = Counter()
        for start, end in position.word_spans(ENGLISH):
            reply = hangman_solver.solve(position.pattern[start:end], position.missed, hangman_solver.Language.En, 0)
            counts.update({letter: words / reply.matching_words_count for letter, words in reply.letter_frequency})
        uncalled = filter(position.uncalled(ENGLISH).__contains__, COMMONEST_FIRST)
        position = position.after(max(uncalled, key=counts.__getitem__), solved)
    return Outcome(len(position.missed), found=True)


def print_wins(standard: WordList, sets: dict[str, list[str]]) -> None:
    players: dict[str, Callable[[str], Outcome]] = {
        "Best": partial(our_game, standard, "best"),
        "Classic": partial(our_game, standard, "classic"),
        "hangman-solver-rs": peer_game,
    }
    print(f"Won at {LIVES} lives, and the time of a game in CPython. Classic and Best use the standard list.")
    print("The targets for Best are 85% of words that people pick, 68% of unlisted words and 99% of proverbs.\n")
    print(f"| Secrets | Games | {' | '.join(players)} |\n| --- | --- |{' --- |' * len(players)}")
    for name, secrets in sets.items():
        sample, cells = evenly(secrets, GAMES), []
        for play in players.values():
            games = [timed(partial(play, secret)) for secret in sample]
            won, seconds = sum(game.won(LIVES) for game, _ in games), sum(seconds for _, seconds in games)
            cells.append(f"{won / len(games):.1%}, {1000 * seconds / len(games):.1f} ms")
        print(f"| {name} | {len(sample):,} | {' | '.join(cells)} |", flush=True)


def positions(word_list: WordList, secrets: Sequence[str]) -> Iterator[dict[str, Any]]:
    """What Best is asked at each move of these games. A hint is a move, and a list of candidates besides."""
    for secret in secrets:
        # In a pattern these marks would be blanks.
        game = finish(hangman.solve(word_list, secret.replace(".", ",").replace("?", ",")))
        pattern, missed = game["pattern"], ""
        for move in game["moves"]:
            yield {"pattern": pattern, "missed": missed}
            pattern, missed = move["pattern"], missed + ("" if move["hit"] else move["guess"])


def cpython_hint(word_list: WordList, position: dict[str, Any]) -> float:
    return timed(lambda: finish(hangman.hint(word_list, **position)))[1]


def print_moves(standard: WordList, sets: dict[str, list[str]], python: Python) -> None:
    long_phrase = " ".join(lines_of(Path(__file__).with_name("phrases.txt")))[:200]
    ordinary = [secret for secrets in sets.values() for secret in evenly(secrets, TIMED_GAMES)]
    boards = {"Those secrets": list(positions(standard, ordinary))}
    boards["A 200-character phrase"] = list(positions(standard, [long_phrase]))
    fresh = finish(bundled_list(ENGLISH))
    python("abecedarian.find", {"list": STANDARD})
    places: dict[str, Callable[[dict[str, Any]], float]] = {
        "CPython": partial(cpython_hint, fresh),
        "Chromium": lambda position: python("hangman.hint", {"list": STANDARD, **position})[1],
    }
    print("\nA move of Best on the standard list. In Chromium the targets are 100 ms for 95% and 500 ms for all.")
    print("The first move of a visit also fetches the model and indexes the list, so the page rehearses one.\n")
    print("| Moves | Where | Count | Median | 95% | Slowest |\n| --- | --- | --- | --- | --- | --- |")
    firsts = {"First of a visit": [{"pattern": BLANK * 8}], "First after a rehearsal": [{"pattern": BLANK * 11}]}
    for name, asked in (firsts | boards).items():
        for place, ask in places.items():
            times = sorted(map(ask, asked))
            figures = (f"{1000 * times[int(share * (len(times) - 1) + 0.5)]:.0f} ms" for share in (0.5, 0.95, 1))
            print(f"| {name} | {place} | {len(times)} | {' | '.join(figures)} |", flush=True)


def print_first_moves(standard: WordList, python: Python) -> None:
    python.supply("own/", stored.dump(dict.fromkeys(standard.words, 0)))
    print("\nThe first move in Chromium where a letter model must be trained, with loading the list.\n")
    print("| List | First move | Target |\n| --- | --- | --- |")
    for name, choice in {f"Own, {len(standard):,} words": {"own": "bench"}, "Russian": {"lang": "ru"}}.items():
        print(f"| {name} | {python('hangman.hint', {'list': choice, 'pattern': BLANK * 8})[1]:.1f} s | 3 s |")


def print_reports(python: Python) -> None:
    if file := os.environ.get("ABECEDARY_REPORT_LIST"):
        word_list = WordList.of(ENGLISH, lines_of(Path(file)), name=Path(file).name)
    else:
        word_list = finish(bundled_list(ENGLISH, "everyday"))
    print("\nReports. The target for Best on a list of about 40,000 words is two minutes in CPython.\n")
    print("| Words | Where | Strategy | Games | Lost | Time |\n| --- | --- | --- | --- | --- | --- |")
    for strategy in ("classic", "best"):
        whole = timed(partial(finish, hangman.report(word_list, strategy)))
        part = python("hangman.report", {"list": STANDARD, "strategy": strategy, "length": 6})
        rows = {f"{word_list.name} | CPython": whole, "standard, 6 letters | Chromium": part}
        for where, (report, seconds) in rows.items():
            print(f"| {where} | {strategy} | {report['games']:,} | {report['lost']:,} | {seconds:.1f} s |", flush=True)


def main() -> None:
    standard = finish(bundled_list(ENGLISH))
    sets = secret_sets(standard)
    print_wins(standard, sets)
    with python_in_chromium() as python:
        print_moves(standard, sets, python)
        print_reports(python)
        print_first_moves(standard, python)
