"""Which earlier cells must run so that a cell sees what it would in a top-to-bottom run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .names import Names, names_in
from .sharing import Sharing


@dataclass(frozen=True)
class Cell:
    id: str
    code: str
    slide: str = ""
    original: str = ""
    check: str = ""
    solution: str = ""
    exports: Sequence[str] = ()
    only: set[str] | None = None  # If given, the other names that it sets are thrown away.

    @property
    def names(self) -> Names:
        # A cell that is broken still stands for its variables, so that its slide gets named.
        names = names_in(self.code) or names_in(self.original) or Names()
        return replace(names, writes=self.only) if self.only else names

    @property
    def promised(self) -> set[str]:
        """The names that a task's solution sets."""
        return (names_in(self.solution) or Names()).writes


@dataclass(frozen=True)
class Step:
    cell: Cell
    sources: dict[str, "Step | None"]  # For each name it reads, the step that last set it.
    writes: set[str]
    version: int  # Changes when this cell, or any that it rests on, is edited or run again.


def steps_for(cells: list[Cell], runs: dict[str, int]) -> list[Step]:
    """Link each cell to the earlier ones that set the names it reads."""
    latest: dict[str, Step] = {}
    steps, sharing = [], Sharing()
    for cell in cells:
        unnamed = (sharing.changed_by(cell.code) & latest.keys()) - cell.names.writes
        reads = cell.names.reads | unnamed | {"*"}  # `from x import *` may have set any name.
        reads |= set(cell.exports) - cell.names.writes
        if cell is cells[-1] and cell.check:
            given = (names_in(cell.check) or Names()).reads
            reads |= given - cell.promised
        sources: dict[str, Step | None] = {}
        while reads:
            name = reads.pop()
            source = sources[name] = latest.get(name)
            reads |= source.cell.names.later - sources.keys() if source else set()
        inputs = frozenset(source.version for source in sources.values() if source)
        version = hash((cell.id, cell.code, runs.get(cell.id), inputs))
        step = Step(cell, sources, cell.names.writes | unnamed, version)
        latest |= dict.fromkeys(step.writes, step)
        steps.append(step)
    return steps


def steps_to_run(steps: list[Step], versions: dict[str, int]) -> list[Step]:
    """The earlier steps that the last one needs, less those whose values are still in place."""
    wanted = {steps[-1].cell.id}
    while True:
        chosen = [step for step in steps if step.cell.id in wanted]
        held, missing = dict(versions), set()
        for step in chosen:
            for name, source in step.sources.items():
                if source and held.get(name) != source.version:
                    missing.add(source.cell.id)
            held |= dict.fromkeys(step.writes, step.version)
        if missing <= wanted:
            return chosen[:-1]
        wanted |= missing


def with_stand_ins(cells: list[Cell]) -> list[Cell]:
    """Before each earlier task, its solution supplies the names that the student's code lacks."""
    result = []
    for cell in cells[:-1]:
        if missing := cell.promised - cell.names.writes - cell.names.reads:
            code = cell.solution
            result.append(Cell(f"{cell.id} solution", code, cell.slide, code, only=missing))
        result.append(cell)
    return [*result, cells[-1]]
