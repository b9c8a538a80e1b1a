"""What the page's worker calls. Everything crosses as JSON."""

import base64
import json
import re
from collections.abc import Callable
from pathlib import Path

from .assist import completions, help_text, with_imports
from .plan import Cell
from .session import Session
from .setup import configure
from .uploads import columns_of

configure()
session = Session()


def answer(message: str, emit: Callable[[str], None]) -> str:
    request = json.loads(message)
    if request["ask"] == "columns":
        return json.dumps(columns_of(request["name"], request["bytes"], request["decimal"]))
    if request["ask"] == "store":
        store(request["path"], request["bytes"])
        return "null"
    cells = [Cell(**cell) for cell in request["cells"]]
    if request["ask"] == "run":
        return json.dumps(session.run(cells, lambda output: emit(json.dumps(output))))
    # Half-typed code does not parse, so ask for each word in it that an earlier cell sets.
    words = {word for word in re.findall(r"\w+", cells[-1].code) if word.isidentifier()}
    known = {name for cell in cells[:-1] for name in cell.names.writes}
    session.warm([*cells[:-1], Cell("assist", "\n".join(sorted(words & known)))])
    namespace = with_imports(cells[-1].code, dict.fromkeys(known) | session.namespace)
    assist = completions if request["ask"] == "complete" else help_text
    return json.dumps(assist(request["before"], namespace))


def store(path: str, encoded: str) -> None:
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_bytes(base64.b64decode(encoded))
    session.versions = dict.fromkeys(session.versions, 0)  # Any cell may have read the old file.
