"""Gives SVG drawings the course's typeface, as a picture cannot use the fonts of its page."""

import base64
import re
from pathlib import Path

from knn_slides.files import write

OPENING_TAG = re.compile(rb"<svg\b[^>]*Course Sans[^>]*>")


def embed_font(root: Path, site: Path, font: Path) -> None:
    """Put the font in the site's copy of each drawing whose <svg> tag asks for it."""
    source = f"url(data:font/woff2;base64,{base64.b64encode(font.read_bytes()).decode()})"
    style = f"<style>@font-face{{font-family:Course Sans;font-weight:200 900;src:{source}}}</style>"
    for copy in (site / "assets").rglob("*.svg"):
        drawing = (root / copy.relative_to(site)).read_bytes()
        write(copy, OPENING_TAG.sub(lambda tag: tag[0] + style.encode(), drawing, count=1))
