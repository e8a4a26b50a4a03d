"""Draws the icons and the picture for chat previews, with the built site's own styles. Build the site first."""

import io

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tools.chromium import chromium_path
from tools.site.paths import DIST, STATIC
from tools.site.serve import serving

TILTS = [-4, 2, -1, 3, 0, -3, 2, 0, 4]
BLANKS = {3, 7}


def icon(size: int) -> str:
    """The tile stays within the middle circle that Android keeps when it masks an icon."""
    return stage("var(--accent)", tile("A", 0.52 * size, tilt=-6))


def preview() -> str:
    tiles = "".join(
        tile(letter, 110, tilt, "blank" if place in BLANKS else "")
        for place, (letter, tilt) in enumerate(zip("ABECEDARY", TILTS, strict=True))
    )
    words = '<p style="font: 600 54px var(--display); color: var(--accent)">Word puzzles to play and pass on</p>'
    return stage("var(--paper)", f'<div style="display: flex; gap: 10px">{tiles}</div>{words}')


def tile(letter: str, width: float, tilt: int, kind: str = "") -> str:
    return f'<span class="tile {kind}" style="--tile: {width}px; rotate: {tilt}deg">{letter}</span>'


def stage(background: str, content: str) -> str:
    layout = "display: grid; place-content: center; justify-items: center; gap: 60px; height: 100vh"
    return f'<div style="{layout}; background: {background}">{content}</div>'


def draw(page: Page, name: str, width: int, height: int, markup: str) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("(markup) => { document.body.innerHTML = markup; document.body.style.background = 'none' }", markup)
    picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
    picture.quantize(64, dither=Image.Dither.NONE).save(STATIC / "public" / name, optimize=True)


def main() -> None:
    with serving(DIST) as site, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page(bypass_csp=True)
        page.goto(site)
        draw(page, "favicon.png", 64, 64, stage("none", tile("A", 57, tilt=0)))
        draw(page, "icon-192.png", 192, 192, icon(192))
        draw(page, "icon-512.png", 512, 512, icon(512))
        draw(page, "preview.png", 1200, 630, preview())
