/** What goes round a figure: its controls, its downloads and its note. */
import { csvFormat, sum } from "d3";
import { download } from "../dom";
import type { Box, State } from "./definition";
import { html } from "./markup";
import type { WidgetValue } from "./schema";
import type { Loaded } from "./value";

const ROW = 48;
const GAP = 28;
const DOWNLOADS = 64;

export function shorter(box: Box, by: number): Box {
  return { width: box.width, height: box.height === null ? null : box.height - by };
}

/** The controls, in rows of known height, so that nothing has to be measured. */
export function controlBar({ shown }: Loaded, box: Box, set: (change: State) => void) {
  const inputs = shown.map(([key, control]) => ({
    key,
    width: control.width + GAP,
    ...control.render((value) => set({ [key]: value })),
  }));
  const rows: (typeof inputs)[] = [];
  for (const input of inputs) {
    const row = rows.at(-1);
    const fits = row && sum([...row, input], (each) => each.width) <= box.width - DOWNLOADS + GAP;
    if (fits) row.push(input);
    else rows.push([input]);
  }
  return {
    nodes: rows.map(
      (row) => html`<div class="control-row">${row.map((input) => input.node)}</div>`,
    ),
    height: rows.length * ROW,
    show(state: State) {
      for (const input of inputs) input.show(state[input.key]);
    },
  };
}

/** Small print from Python, such as how many rows were left out. */
export function footnote({ note }: Loaded, box: Box) {
  const lines = Math.ceil((note.length * 7.5) / box.width);
  return {
    node: note ? html`<div class="footnote">${note}</div>` : null,
    height: lines && lines * 20 + 8,
  };
}

/** A spreadsheet would run a label that starts like a formula. */
const asText = (cell: unknown) =>
  typeof cell === "string" ? cell.replace(/^(?=[=+@\t\r-])(?!-?[\d.]+$)/, "'") : cell;

export function downloads(name: string, { tables }: Loaded): Element {
  const save = (table: string) => {
    const rows = tables[table].map((row) =>
      Object.fromEntries(Object.entries(row).map((entry) => entry.map(asText))),
    );
    download(`${name}-${table}.csv`, csvFormat(rows), "text/csv");
  };
  const buttons = Object.keys(tables).map(
    (table) => html`<button type="button" onclick=${() => save(table)}>${table}.csv</button>`,
  );
  return html`<details class="downloads">
    <summary aria-label="CSV: download this figure's tables">CSV</summary><div>${buttons}</div>
  </details>`;
}

export function failure({ name, tables, settings }: WidgetValue, error: unknown): HTMLElement {
  const reason = error instanceof Error ? error.message : String(error);
  // A misspelt table shows up in JavaScript only as something undefined.
  const given = Object.keys({ ...tables, ...settings }).join(", ") || "nothing";
  const hint =
    error instanceof TypeError ? `. Python gave it: ${given}. Does it use those names?` : "";
  return html`<div class="widget widget-error" data-widget=${name} role="alert">
    The widget “${name}” could not be drawn. ${reason}${hint}</div>`;
}
