"""What the build calls: run a deck from top to bottom, and prove its exercises."""

import json
from dataclasses import replace
from typing import Any

from .outputs import Output
from .plan import Cell, steps_for, steps_to_run
from .session import Session, Verdict
from .setup import configure


class Failed(Exception):
    """A cell did not do what its author said. Holds its code and the reason."""


def run_deck(argument: str) -> str:
    configure()
    session, results, needs = Session(), {}, {}
    earlier: list[Cell] = []
    for job in json.loads(argument):
        cell = Cell(**job["cell"])
        try:
            if job["inline"]:
                results[cell.id] = inline(session, earlier, cell, job)
                continue
            steps = steps_for([*earlier, replace(cell, code=cell.solution or cell.code)], {})
            needs[cell.id] = [step.cell.id for step in steps_to_run(steps, {})]
            if cell.check:
                results[cell.id] = prove(session, earlier, cell, job["attempts"])
                earlier.append(Cell(cell.id, cell.solution))
            else:
                results[cell.id] = run(session, [*earlier, cell], job)
                earlier += [] if job["error"] else [cell]
        except Failed as failure:
            code, reason = failure.args
            return json.dumps({"failed": {"id": cell.id, "code": code, "reason": reason}})
    return json.dumps({"outputs": results, "needs": needs})


def outcome(session: Session, cells: list[Cell]) -> tuple[list[Output], Verdict | None, str]:
    """A cell's outputs, its check's verdict, and its error if it raised one."""
    outputs: list[Output] = []
    verdict = session.run(cells, outputs.append)
    error = "".join(output["text"] for output in outputs if output["type"] == "error")
    return outputs, verdict, error


def run(session: Session, cells: list[Cell], job: dict[str, Any]) -> list[Output]:
    outputs, _, error = outcome(session, cells)
    if error and not job["error"]:
        raise Failed(job["cell"]["code"], error)
    if job["error"] and not error:
        raise Failed(job["cell"]["code"], "This cell has `error: true`, but it ran without one.")
    return outputs


def inline(session: Session, earlier: list[Cell], cell: Cell, job: dict[str, Any]) -> list[Output]:
    """The value, as the only output: a warning must not end up in a sentence."""
    outputs = run(session, [*earlier, replace(cell, code=f"print(({cell.code}), end='')")], job)
    if said := "".join(output["text"] for output in outputs[:-1]):
        raise Failed(cell.code, f"Besides giving its value, this expression printed:\n{said}")
    return outputs


def prove(
    session: Session, earlier: list[Cell], cell: Cell, attempts: list[dict[str, str]]
) -> list[Output]:
    """Try the starter and each listed answer, and return the solution's outputs."""
    starter = {"role": "starter", "code": cell.code, "says": ""}
    solution = {"role": "solution", "code": cell.solution, "says": ""}
    for attempt in [starter, *attempts, solution]:
        role, code = attempt["role"], attempt["code"]
        outputs, verdict, error = outcome(session, [*earlier, replace(cell, code=code)])
        assert verdict is not None
        said = error or verdict["message"]
        if verdict["passed"] != (role in ("solution", "right")):
            wrongly = "passes its check" if verdict["passed"] else f"fails its check: {said}"
            raise Failed(code, f"This {role} code {wrongly}")
        if attempt["says"] not in said:
            raise Failed(code, f"The check should say {attempt['says']!r}, but says: {said}")
    return outputs
