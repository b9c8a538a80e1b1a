"""The index page's list of decks, from their front matter."""

from html import escape
from pathlib import Path
from urllib.parse import quote

from knn_slides.course import pages

from .front_matter import front_matter
from .pandoc import Node, html


def listing(root: Path) -> Node:
    cards = []
    for path in pages(root):
        front = front_matter(path)
        if "html" not in front.get("format", ""):
            cards.append(card(path.stem, {key: escape(str(text)) for key, text in front.items()}))
    return html(f'<ol class="decks">{"".join(cards)}</ol>')


def card(deck: str, front: dict[str, str]) -> str:
    title, page = front.get("title", escape(deck)), f"{quote(deck)}.html"
    facts = {"minutes": "<dt>Time</dt><dd>About {} minutes</dd>"}
    facts["before"] = "<dt>Know first</dt><dd>{}</dd>"
    listed = "".join(form.format(front[key]) for key, form in facts.items() if key in front)
    return (
        f'<li><h2>{title}</h2><p class="kind">{front.get("subtitle", "")}</p>'
        f"<p>{front.get('description', '')}</p><dl>{listed}</dl>"
        '<p class="links">'
        f'<a href="{page}" aria-label="Open the slides: {title}">Open the slides</a>'
        f'<a data-pdf="{escape(deck)}" href="{page}?print" aria-label="PDF: {title}">PDF</a>'
        "</p></li>"
    )
