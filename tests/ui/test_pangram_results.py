"""What the two word tabs show and hand over is final, and is about what was typed."""

from playwright.sync_api import expect

from tests.ui.helpers import button, check_screen

# The search's answer comes as its best so far, which a quick one never reports, and its end is held back.
HOLD_THE_END = """() => {
  const call = python.call.bind(python);
  const released = new Promise((release) => (window.release = release));
  python.call = async (operation, args, options) => {
    const best = await call(operation, args, options);
    options?.onProgress?.({ best });
    return released.then(() => best);
  };
}"""


def test_copy_waits_for_the_search_and_each_word_is_tested(site, new_context):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(site + "#/pangrams?seed=1")
    button(page, "Share").click()
    page.evaluate(HOLD_THE_END)
    page.goto(site + "#/pangrams?seed=1&name=J.K.+Rowling&include=ice-cream")
    pangram = page.get_by_test_id("pangram")
    expect(pangram).to_contain_text("J.K. Rowling")
    expect(button(page, "Copy")).to_be_disabled()
    expect(page.get_by_label("Share this pangram")).to_have_attribute("inert", "")
    page.evaluate("release()")
    button(page, "Copy").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == pangram.inner_text()
    assert " ice-cream" in copied

    page.get_by_role("link", name="Abecedarian", exact=True).click()
    field = page.get_by_role("textbox", name="Test a word")
    field.fill("a ghost begins my best effort")
    expect(page.get_by_test_id("order")).to_have_text("Every word is in order!")
    field.fill("a ghost knots my best effort")
    expect(page.get_by_test_id("order")).to_have_text("In “knots”, S comes before T in the alphabet.")
    expect(page.get_by_test_id("tested-word")).to_have_text("a ghost knots my best effort")
    check_screen(page)
