"""What the build makes: its sizes, its Python, and what browsers and chat apps read from it."""

import json

from abecedary.api.jobs import Job
from tests.ui.hosting import call, trickled
from tools.bench.startup import visit
from tools.site.paths import DIST

SECRETS = ["jazz", "rhythm", "hangman", "skibidi", "naïveté", "many hands make light work"]


def in_cpython(operation, **args):
    return json.loads(Job(operation, json.dumps(args)).advance(float("inf")))["result"]


def test_a_first_visit_is_within_its_budgets(page, site):
    first = visit(page, site)
    assert first.gzipped(DIST, with_python=False) <= 100_000
    assert 4_000_000 < first.gzipped(DIST) <= 6_000_000


def test_the_package_and_the_list_do_not_wait_for_the_runtime(page, host):
    host.faults["pyodide/runtime"] = trickled
    with page.expect_response("**/pyodide/package.*"), page.expect_response("**/data/en/standard.*"):
        page.goto(host.address)
    assert page.evaluate("python.status.value.state") == "loading"


def test_pyodide_gives_the_same_answers_as_cpython(page, site):
    page.goto(site)
    jobs = [("hangman.solve", {"secret": secret, "strategy": "best"}) for secret in SECRETS]
    jobs += [("hangman.solve", {"secret": "jinx", "strategy": "best", "listed": True})]
    jobs += [("pangram.find", {"mode": mode, "seed": 7}) for mode in ("random", "sentence")]
    for operation, args in jobs:
        assert call(page, operation, list={}, **args) == in_cpython(operation, list={}, **args), args


def test_the_site_can_be_installed_and_has_a_preview(page, site):
    page.goto(site)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == site
    pictures = [icon["src"] for icon in json.loads(manifest["data"])["icons"]]
    pictures.append(page.locator("meta[property='og:image']").get_attribute("content").rpartition("/")[2])
    for picture in pictures:
        assert page.request.get(site + picture).body().startswith(b"\x89PNG")
