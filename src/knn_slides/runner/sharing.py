"""Which variables a cell changes without naming them: after `b = a`, changing b changes a."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from .names import SCOPES, changed_in_place, children, tree_of

Objects = dict[str, set[object]]  # For each name, a token for each object that it may hold.
Event = tuple[ast.AST, bool]  # Something that binds, changes or calls, and whether it is sure to.


@dataclass(frozen=True)
class Function:
    parameters: list[str]
    events: list[Event]


class Sharing:
    """Follows a deck's cells, from the top."""

    def __init__(self) -> None:
        self.objects: Objects = {}
        self.functions: dict[str, Function] = {}

    def changed_by(self, code: str) -> set[str]:
        """Every name for an object that the next cell changes in place."""
        changed = self.follow(events_in(code), self.objects, set())
        return {name for name, objects in self.objects.items() if objects & changed}

    def follow(self, events: list[Event], objects: Objects, calling: set[str]) -> set[object]:
        def behind(names: set[str]) -> set[object]:
            return {each for name in names for each in objects.setdefault(name, {object()})}

        changed: set[object] = set()
        for node, certain in events:
            changed |= behind(changed_in_place(node))
            match node:
                case ast.Assign(value=value) | ast.For(iter=value):
                    shared = behind(held_by(value))
                    for name in held_by(node):
                        before = set() if certain else objects.get(name, set())
                        objects[name] = {object()} | shared | before
                case ast.FunctionDef(name=name, args=given, body=body):
                    parameters = [each.arg for each in given.posonlyargs + given.args]
                    self.functions[name] = Function(parameters, [*in_order(body)])
                case ast.Call(func=ast.Name(id=name)) if name in self.functions.keys() - calling:
                    function = self.functions[name]
                    passed = dict(zip(function.parameters, node.args, strict=False))
                    passed |= {word.arg: word.value for word in node.keywords if word.arg}
                    inside = objects | {each: {object()} for each in function.parameters}
                    inside |= {each: behind(held_by(value)) for each, value in passed.items()}
                    changed |= self.follow(function.events, inside, calling | {name})
        return changed


@lru_cache(maxsize=512)
def events_in(code: str) -> list[Event]:
    tree = tree_of(code)
    return [*in_order(tree.body)] if tree else []


def in_order(nodes: list[ast.stmt]) -> Iterator[Event]:
    def visit(node: ast.AST, certain: bool) -> Iterator[Event]:
        if isinstance(node, ast.For | ast.FunctionDef):
            yield node, certain
        if not isinstance(node, (*SCOPES, ast.ClassDef)):
            branches = isinstance(node, ast.If | ast.For | ast.While | ast.Try)
            for child in children(node):
                yield from visit(child, certain and not branches)
        if isinstance(node, ast.Assign | ast.Call) or changed_in_place(node):
            yield node, certain

    for node in nodes:
        yield from visit(node, certain=True)


def held_by(node: ast.AST | None) -> set[str]:
    """The variables whose own objects, and not copies, are in this value or target."""
    match node:
        case ast.Name(id=name):
            return {name}
        case ast.For(target=inner):
            return held_by(inner)
        case ast.Call(func=ast.Attribute(value=inner, attr="fit" | "set_params" | "set_output")):
            return held_by(inner)
        case (
            ast.Assign(targets=parts)
            | ast.List(elts=parts)
            | ast.Tuple(elts=parts)
            | ast.Dict(values=parts)
            | ast.Call(
                func=ast.Name(id="make_pipeline") | ast.Attribute(attr="make_pipeline"), args=parts
            )
        ):
            return {name for part in parts for name in held_by(part)}
    return set()
