import re
import shutil
import string

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.site.paths import DIST, ROOT

READ_LEGACY_FILE = """
  const [bytes, done] = arguments;
  python.call("reading.read", { lang: "ru" }, { content: Uint8Array.from(bytes) })
    .then((read) => done(read.summary.sample), (error) => done(String(error)));
"""


def until(driver, condition):
    return WebDriverWait(driver, 120, 0.1, [StaleElementReferenceException]).until(lambda _: condition())


def text_of(driver, selector):
    return " ".join(found.get_property("textContent") for found in driver.find_elements(By.CSS_SELECTOR, selector))


def control(driver, selector, name):
    def matching():
        controls = driver.find_elements(By.CSS_SELECTOR, selector)
        return next((one for one in controls if re.match(name, one.accessible_name.strip())), None)

    return until(driver, matching)


@pytest.fixture(params=["hosted", "from disk"])
def address(request, site, tmp_path):
    if request.param == "hosted":
        return site
    shutil.copy(DIST / "abecedary.html", tmp_path)
    return (tmp_path / "abecedary.html").as_uri()


def test_the_three_tasks_and_the_extras(driver, address):
    driver.get(address + "#/abecedarian")
    until(driver, lambda: "billowy" in text_of(driver, "[data-testid=abecedarian-words]"))

    control(driver, "nav a", "Pangrams").click()
    control(driver, "button", "New pangram").click()
    until(driver, lambda: set(string.ascii_lowercase) <= set(text_of(driver, "[data-testid=pangram]").lower()))

    control(driver, "nav a", "Hangman").click()
    control(driver, "input", "Your word").send_keys("cat")
    control(driver, "button", "Solve").click()
    until(driver, lambda: text_of(driver, "[data-testid=verdict]"))

    words = ["привет", "собака", "молоко", "хорошо", "спасибо"]
    assert driver.execute_async_script(READ_LEGACY_FILE, list("\n".join(words).encode("cp1251"))) == words


@pytest.mark.parametrize("folder", [ROOT, DIST], ids=["checkout", "dist"])
def test_an_index_page_on_disk_leads_to_the_single_file_or_says_how_to_get_it(driver, folder, tmp_path):
    driver.get((folder / "index.html").as_uri())
    until(driver, lambda: driver.current_url == (DIST / "abecedary.html").as_uri())

    shutil.copy(folder / "index.html", tmp_path)
    shutil.copytree(ROOT / "static", tmp_path / "static")
    driver.get((tmp_path / "index.html").as_uri())
    until(driver, lambda: "npm run build" in text_of(driver, "[role=alert]"))
