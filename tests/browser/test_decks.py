"""What must hold for every deck in `slides/`."""

import pytest
from browser.driver import DECKS, PHONE
from playwright.sync_api import expect

from knn_slides.check import INSPECT, broken_links

pytestmark = pytest.mark.parametrize("name", DECKS)

SMALL_TEXT = """() => {
  const slide = Reveal.getCurrentSlide();
  const walker = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
  const small = [];
  while (walker.nextNode()) {
    const { parentElement: part, data } = walker.currentNode;
    if (!data.trim() || !part.checkVisibility()) continue;
    if (part.closest("math, .summary, .downloads")) continue;
    if (parseFloat(getComputedStyle(part).fontSize) < LEAST) small.push(`${slide.id}: ${data}`);
  }
  return small;
}"""


def test_each_live_output_equals_its_saved_one(open_deck, name):
    deck = open_deck(name, python=True)
    # Backwards, so that no cell can lean on one that happened to run before it.
    labels = deck.ids(".live-cell:not(.exercise *)")[::-1]
    for label in labels:
        cell = deck.go(label).page.locator(f".live-cell[data-id='{label}']")
        saved = cell.locator(".live-output").inner_html()
        text = cell.locator(".live-output").inner_text()
        assert deck.run(cell=cell) == text, label
        assert saved.count("<path") == cell.locator(".live-output").inner_html().count("<path")
    assert labels


def test_no_slide_overflows_in_any_state(open_deck, name):
    assert open_deck(name).page.evaluate(INSPECT) == []


def test_links_lead_somewhere(site, name):
    assert [line for line in broken_links(site) if name in line or "index" in line] == []


def test_a_clicker_walks_the_whole_deck_and_back(open_deck, name):
    deck = open_deck(name)
    where = """() => [Reveal.getCurrentSlide()].map(slide => slide.id + JSON.stringify([
      slide.querySelectorAll(".fragment.visible, .revealed").length,
      slide.querySelectorAll(".covered").length,
      [...slide.querySelectorAll("[data-widget]")].map(root => root.widget.state())]))[0]"""

    def walk(key):
        seen = [deck.settle().page.evaluate(where)]
        still = 0
        while still < 2:  # A press that starts a countdown changes nothing that is recorded.
            deck.page.keyboard.press(key)
            now = deck.page.evaluate(where)
            still = still + 1 if now == seen[-1] else 0
            seen += [now] * (not still)
        return seen

    forwards = walk("PageDown")
    assert {step.partition("[")[0] for step in forwards} == set(
        deck.ids("section.slide, #title-slide")
    )
    assert walk("PageUp") == forwards[::-1]


def test_teaching_slides_have_notes_and_large_text(open_deck, name):
    deck = open_deck(name)
    if "lab" not in name:
        assert deck.ids("section.level2:not(:has(aside.notes))") == []
    slides = deck.ids("section.slide")
    script = SMALL_TEXT.replace("LEAST", "16")
    assert [text for slide in slides for text in deck.go(slide).page.evaluate(script)] == []


def test_on_a_phone_every_slide_is_a_readable_column(open_deck, name):
    deck = open_deck(name, **PHONE)
    faults = []
    for slide in deck.ids("section.slide, #title-slide"):
        faults += deck.go(slide).page.evaluate(SMALL_TEXT.replace("LEAST", "12"))
        if deck.page.evaluate("document.documentElement.scrollWidth") > 390:
            faults.append(f"{slide} is too wide")
    assert faults == []


def test_axe_finds_no_violation(open_deck, name, axe):
    deck = open_deck(name)
    found = axe(deck.page)
    for slide in deck.ids("section.slide"):
        deck.go(slide)
        for opener in ("Show answer", "Hint", "Compare with a model answer"):
            for button in deck.button(opener, deck.slide).all():
                button.click()
        found += [f"{slide}: {fault}" for fault in axe(deck.page, "section.present:not(.stack)")]
    assert found == []


def test_each_figure_has_a_summary_and_a_table(open_deck, name):
    deck = open_deck(name)
    for slide in deck.ids("section.slide:has(.figure-box)"):
        figure = deck.go(slide).slide.locator("[data-widget]").first
        expect(figure.get_by_role("status")).not_to_be_empty()
        figure.locator("summary").press("Enter")
        with deck.page.expect_download() as started:
            figure.locator("details button").first.press("Enter")
        assert len(started.value.path().read_text("utf-8").splitlines()) > 1
        deck.page.wait_for_timeout(120)  # Chromium drops all but ten downloads a second.
