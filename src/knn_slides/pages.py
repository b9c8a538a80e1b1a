"""Opens the decks of a built site in a browser."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import Page

from .browser import chromium
from .markup import is_deck
from .serve import serving


def decks(site: Path) -> list[str]:
    pages = sorted((site / "slides").glob("*.html"))
    return [page.stem for page in pages if is_deck(page.read_text("utf-8"))]


def opened_decks(site: Path, query: str = "") -> Iterator[tuple[str, Page]]:
    """Each deck as a new visitor sees it, without starting Python."""
    with serving(site) as url, chromium() as browser:
        for deck in decks(site):
            with browser.new_page(
                viewport={"width": 1280, "height": 720},
                reduced_motion="reduce",
                service_workers="block",
            ) as page:
                page.goto(f"{url.rstrip('/')}/slides/{quote(deck)}.html?handout{query}")
                page.wait_for_selector("html[data-deck=ready]", state="attached")
                yield deck, page
