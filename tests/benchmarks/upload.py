"""From choosing a CSV file in the lab to its figure, beside reading that file with pandas."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks.harness import Host, new_profile, opened, seconds, timed

SIZES = ((500, 4), (50_000, 4), (100_000, 20))
# A locator's own waiting looks less and less often, which would round each time up.
DRAWN = """name => {
  const cell = Reveal.getCurrentSlide().querySelector(".live-cell[data-state=ran]");
  return cell?.querySelector(".cm-content").textContent.includes(name)
    && cell.querySelector("[data-widget]") !== null;
}"""


def table(rows, columns):
    random = np.random.default_rng(rows)
    kinds = random.integers(5, size=rows)
    values = random.normal(kinds, size=(columns, rows)).T.round(3)
    return pd.DataFrame(values).add_prefix("x").assign(kind=[f"k{kind}" for kind in kinds])


def measure_file(deck, file):
    def choose():
        deck.slide.locator("input[type=file]").set_input_files(file)
        deck.page.wait_for_function(DRAWN, arg=file.name, polling=20)

    ours = seconds(choose)
    deck.write(f"import pandas\npandas.read_csv('uploads/{file.name}').shape")
    return f"{ours:.2f} s; `pd.read_csv` alone {timed(deck.cell, 'Run'):.2f} s"


def measure():
    with Host().running() as url, new_profile() as profile, TemporaryDirectory() as folder:
        deck = opened(profile, f"{url}slides/03-lab.html#/task-7")
        deck.page.get_by_text("Works offline").wait_for(state="attached")
        for rows, columns in SIZES:
            file = Path(folder, f"rows-{rows}.csv")
            table(rows, columns).to_csv(file, index=False)
            what = f"Own file to figure: {rows:,} rows, {file.stat().st_size / 1e6:.2f} MB"
            yield what, measure_file(deck, file)
