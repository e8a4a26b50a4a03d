"""Write a solver: from pressing Run to the score, for each example, beside the built-in solvers on the same sample."""

import time

from playwright.sync_api import expect

from tools.bench.browser import python_in_chromium


def main() -> None:
    with python_in_chromium() as python:
        page = python.page
        page.evaluate("location.hash = '#/hangman/code'")
        menu, score = page.get_by_label("Start from"), page.get_by_test_id("score")
        run = page.get_by_role("button", name="Run", exact=True)
        # The second Python is there once it has answered, and a program that does nothing makes it answer.
        page.get_by_role("textbox", name="Your solver’s code").fill("pass")
        run.click()
        page.get_by_role("alert").wait_for()
        page.get_by_role("button", name="Restore the example").click()

        print("| Solver | Won | Misses a game | Playing | From Run to the score |")
        print("| --- | --- | --- | --- | --- |")
        titles = menu.get_by_role("option").all_inner_texts()
        opening = menu.locator("option:checked").inner_text()
        for title in [opening, *(other for other in titles if other != opening)]:
            menu.select_option(label=title)
            start = time.perf_counter()
            run.click()
            score.wait_for(timeout=120_000)
            waited = time.perf_counter() - start
            expect(score.get_by_role("progressbar")).to_have_count(0, timeout=300_000)
            rows = [row.locator("td").all_inner_texts() for row in score.locator(".race tbody tr").all()]
            print(f"| {title} | {' | '.join(rows[0])} | {waited:.1f} s |", flush=True)
        for title, figures in zip(("Classic", "Best"), rows[1:], strict=True):
            print(f"| {title} | {' | '.join(figures)} | |")
