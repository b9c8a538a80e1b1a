"""Finds the file and line of a piece of a deck, which pandoc's tree does not record."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from knn_slides.errors import Problem


@dataclass
class Source:
    path: Path
    root: Path
    slide: str = ""

    def problem(self, snippet: str, message: str, offset: int = 0) -> Problem:
        """An error that points `offset` lines below where `snippet` stands."""
        found = self.find(snippet)  # None if the file has been saved again meanwhile.
        path, line = (found[0], f"{found[1] + offset}:") if found else (self.path, "")
        place = Path(os.path.relpath(path, self.root)).as_posix()
        slide = f" on the slide “{self.slide}”:" if self.slide else ""
        return Problem(f"{place}:{line}{slide}\n{message}")

    def find(self, snippet: str) -> tuple[Path, int] | None:
        deck = self.path.read_text(encoding="utf-8-sig")
        included = re.findall(r"^\{\{< *include +(\S+) *>\}\}", deck, re.MULTILINE)
        files = [self.path, *(self.path.parent / name for name in included)]
        texts = {path: path.read_text(encoding="utf-8-sig") for path in files if path.is_file()}
        # Cells in lists are indented, and the same code may stand on several slides.
        pattern = re.compile(r"\s+".join(map(re.escape, snippet.split())))
        for heading in (f"# {self.slide}", ""):
            for path, text in texts.items():
                if heading in text and (found := pattern.search(text, text.index(heading))):
                    return path, text.count("\n", 0, found.start()) + 1
        return None
