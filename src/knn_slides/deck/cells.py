"""A `{pyodide}` block's code and `#|` options."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from .pandoc import Node, has_class
from .source import Source

SWITCH = (True, False)
# Each option's choices; None allows any text.
OPTIONS: dict[str, tuple[object, ...] | None] = {
    "label": None,
    "echo": SWITCH,
    "include": SWITCH,
    "error": SWITCH,
    "layout": ("below", "side"),
    "guess": SWITCH,
    "upload": SWITCH,
    "export": None,
    "role": ("check", "solution", "wrong", "right"),
    "says": None,
}


@dataclass
class Block:
    code: str
    options: dict[str, Any] = field(default_factory=dict)
    # An exercise's other blocks: its check, its solution and the answers to try.
    parts: list["Block"] = field(default_factory=list)
    id: str = ""
    slide: str = ""
    inline: bool = False

    @property
    def role(self) -> str:
        return str(self.options.get("role", ""))

    def part(self, role: str) -> str:
        return "".join(part.code for part in self.parts if part.role == role)

    @property
    def exports(self) -> list[str]:
        return re.findall(r"\w+", str(self.options.get("export", "")))


def is_cell(node: Node) -> bool:
    return has_class(node, "CodeBlock", "{pyodide}")


def read_block(node: Node, source: Source) -> Block:
    lines = node["c"][1].split("\n")
    options = {}
    while lines and lines[0].startswith("#|"):
        line = lines.pop(0)
        name, _, text = (part.strip() for part in line[2:].partition(":"))
        if name not in OPTIONS:
            choices = ", ".join(OPTIONS)
            raise source.problem(line, f"{name!r} is not a cell option. Choose from: {choices}.")
        options[name] = option_value(name, text, line, source)
    return Block("\n".join(lines).strip("\n"), options, slide=source.slide)


def option_value(name: str, text: str, line: str, source: Source) -> object:
    choices = OPTIONS[name]
    if choices is None:
        return re.sub(r"""^(["'])(.*)\1$""", r"\2", text)
    value = yaml.safe_load(text) if text.isalpha() else text
    if value not in choices:
        listed = ", ".join(str(choice).lower() for choice in choices)
        raise source.problem(line, f"`{name}` cannot be {text!r}. Choose from: {listed}.")
    return value
