"""One deck's interpreter: runs a cell after whatever it needs, and judges exercises."""

import ast
import io
import linecache
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any, TypedDict

from .explain import explain
from .outputs import Output, Printer, export_for, output_for
from .plan import Cell, Step, steps_for, steps_to_run, with_stand_ins
from .setup import allow_plots


class Verdict(TypedDict):
    passed: bool
    message: str


class EarlierCellFailed(Exception):
    """A cell that the wanted one rests on raised an error."""


class Session:
    def __init__(self) -> None:
        self.namespace: dict[str, Any] = {"__name__": "__main__"}
        self.versions: dict[str, int] = {}
        self.runs: dict[str, int] = {}

    def run(self, cells: list[Cell], emit: Callable[[Output], None]) -> Verdict | None:
        """Run the last of `cells`, and send its outputs to `emit` as they appear."""
        cell = cells[-1]
        self.runs[cell.id] = self.runs.get(cell.id, 0) + 1
        printer = Printer(emit)
        try:
            step = self.prepare(cells)
            with redirect_stdout(printer), redirect_stderr(printer), printer:
                result = self.execute(step)
            if result is not None:
                emit(output_for(result))
            for name in cell.exports:
                emit(export_for(name, evaluate(name, "<export>", self.namespace)))
        except EarlierCellFailed as failure:
            emit({"type": "error", "text": str(failure)})
        except BaseException as error:  # sys.exit() must not end the interpreter.
            emit({"type": "error", "text": explain(error, cell)})
        else:
            return self.judge(cell, result) if cell.check else None
        return {"passed": False, "message": "Mend the error first."} if cell.check else None

    def prepare(self, cells: list[Cell]) -> Step:
        """Quietly run the earlier cells that the last one needs, and return its step."""
        *_, last = steps = steps_for(with_stand_ins(cells), self.runs)
        for step in steps_to_run(steps, self.versions):
            try:
                with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                    self.execute(step)
            except BaseException as error:
                raise EarlierCellFailed(
                    f"This cell needs the one on the slide “{step.cell.slide}”, which failed. "
                    f"Mend or reset that one first.\n{explain(error, step.cell)}"
                ) from error
        # A check must not find its answer left over from another attempt.
        self.forget(last.cell.promised - last.sources.keys())
        return last

    def execute(self, step: Step) -> object:
        self.forget({name for name, source in step.sources.items() if source is None})
        allow_plots(step.cell.code)
        writes = step.writes
        self.versions |= dict.fromkeys(writes, 0)  # Until it ends, they may be half changed.
        namespace = dict(self.namespace) if step.cell.only else self.namespace
        result = evaluate(step.cell.code, f"<cell {step.cell.id}>", namespace)
        self.namespace |= {name: namespace[name] for name in writes & namespace.keys()}
        self.versions |= dict.fromkeys(writes, step.version)
        return result

    def forget(self, names: set[str]) -> None:
        for name in names & self.versions.keys():
            self.namespace.pop(name, None)
            del self.versions[name]

    def judge(self, cell: Cell, result: object) -> Verdict:
        # The student's own `result` variable counts when the cell ends without a value.
        shown = self.namespace.get("result") if result is None else result
        try:
            with redirect_stdout(io.StringIO()):
                evaluate(
                    cell.check,
                    "<check>",
                    self.namespace | {"result": shown, "your_code": cell.code},
                )
        except AssertionError as error:
            return {"passed": False, "message": str(error) or "That is not the expected result."}
        except BaseException as error:
            if isinstance(error, NameError) and error.name in cell.promised:
                return {"passed": False, "message": f"Your code should set `{error.name}`."}
            problem = explain(error, cell)
            return {"passed": False, "message": f"Trying out your answer gave {problem}"}
        return {"passed": True, "message": "That is right."}

    def warm(self, cells: list[Cell]) -> None:
        """Set the names that the last cell reads, unless that would run a student's code."""
        needed = steps_to_run(steps_for(cells, self.runs), self.versions)
        if all(step.cell.code in (step.cell.original, step.cell.solution) for step in needed):
            with suppress(EarlierCellFailed):
                self.prepare(cells)


def evaluate(code: str, filename: str, namespace: dict[str, Any]) -> object:
    """Run `code` as a notebook would, and return the value of its last expression."""
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    tree = ast.parse(code, filename)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or is_silenced(last, code):
        exec(compile(tree, filename, "exec"), namespace)
        return None
    exec(compile(ast.Module(tree.body[:-1], []), filename, "exec"), namespace)
    return eval(compile(ast.Expression(last.value), filename, "eval"), namespace)


def is_silenced(last: ast.stmt, code: str) -> bool:
    """Whether a semicolon follows, which in a notebook hides the value."""
    line = code.encode().splitlines()[(last.end_lineno or 0) - 1]  # Columns count bytes.
    return line[last.end_col_offset :].lstrip().startswith(b";")
