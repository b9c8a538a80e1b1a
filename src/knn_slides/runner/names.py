"""Which variables a cell reads, and which it sets or changes."""

import ast
import re
from dataclasses import dataclass, field
from functools import lru_cache

# Methods that change their object. Drawing a random number changes the generator.
CHANGING = re.compile(
    r"(partial_)?fit(_\w+)?|set_\w+|append|extend|insert|update|setdefault|pop|remove|add|clear"
    r"|sort|reverse|seed|permutation|choice|normal|uniform|integers|rand\w*"
)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
SCOPES = (*FUNCTIONS, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Names:
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    # What the cell's functions look up when they are called, perhaps by a later cell.
    later: set[str] = field(default_factory=set)


@lru_cache(maxsize=512)
def tree_of(code: str) -> ast.Module | None:
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError):
        return None


@lru_cache(maxsize=512)
def names_in(code: str) -> Names | None:
    """The names that `code` uses, or None if it is not valid Python."""
    if not (tree := tree_of(code)):
        return None
    names = Names()
    bound: set[str] = set()
    for statement in tree.body:
        found = Names()
        collect(statement, found)
        # A loop binds its own variable before the body reads it.
        own = assigned(statement.target) if isinstance(statement, ast.For) else set()
        if isinstance(statement, ast.If | ast.For | ast.While | ast.Try):
            found.reads |= found.writes  # A branch that is not taken keeps the old value.
        names.reads |= found.reads - bound - own
        names.writes |= found.writes
        names.later |= found.later
        bound |= found.writes
    return names


def collect(node: ast.AST, names: Names) -> None:
    match node:
        case ast.Name(id=name, ctx=ast.Load()):
            names.reads.add(name)
        case ast.Name(id=name, ctx=ast.Del()) | ast.AugAssign(target=ast.Name(id=name)):
            names.reads.add(name)
            names.writes.add(name)
        case ast.Name(id=name) | ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            names.writes.add(name)
        case ast.alias(name=module, asname=alias):
            names.writes.add(alias or module.partition(".")[0])
        case ast.Constant(value=str(text)):
            names.reads |= set(re.findall(r"@(\w+)", text))  # As in frame.query("x > @limit").
    names.writes |= changed_in_place(node)
    inner = Names() if isinstance(node, SCOPES) else names
    for child in children(node):
        collect(child, inner)
    if inner is not names:
        free = inner.reads - assigned(node)
        names.reads |= free
        names.later |= free if isinstance(node, FUNCTIONS) else inner.later


def children(node: ast.AST) -> list[ast.AST]:
    """What is inside a node. Most nodes are leaves, and a deck has thousands."""
    if isinstance(node, ast.Name | ast.Constant):
        return []
    return [part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.expr_context)]


def changed_in_place(node: ast.AST) -> set[str]:
    """The variable whose object this node changes, if there is one."""
    match node:
        case ast.AugAssign(target=ast.Name(id=name)):
            return {name}
        case (
            ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del())
        ):
            return owner(node)
        case ast.Call(func=ast.Attribute(attr="shuffle") as function, args=[shuffled]):
            return owner(function) | owner(shuffled)
        case ast.Call(func=ast.Attribute(attr=method) as function, keywords=keywords):
            if CHANGING.fullmatch(method) or any(word.arg == "inplace" for word in keywords):
                return owner(function)
    return set()


def assigned(node: ast.AST) -> set[str]:
    """The parameters and plain variables that are bound anywhere inside `node`."""
    return {
        part.arg if isinstance(part, ast.arg) else part.id
        for part in ast.walk(node)
        if isinstance(part, ast.arg)
        or (isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store))
    }


def owner(node: ast.AST) -> set[str]:
    """The `a` of `a.b[c].d`, if it starts with a variable."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()
