/** `assign` keeps a row for each observation; `agg` leaves one summary for each column. */
import { choice, fixed, html, isWide, plain, table, widget } from "../figure";

type Method = "assign" | "agg";
type Part = Method | "input";
type Data = Record<Part, Record<string, number | null>[]> & {
  code: Record<Method, string>;
  shapes: Record<Part, [number, number]>;
};

const MEANING = {
  assign: "Every row stays, and gains a column.",
  agg: "The rows collapse to one summary for each column.",
};

export default widget((data: Data) => {
  const shape = (part: Part) => {
    const [rows, columns] = data.shapes[part];
    return `${plain(rows)} ${rows === 1 ? "row" : "rows"} × ${columns} columns`;
  };
  function listing(title: string, part: Part, most: number) {
    const head = Object.keys(data[part][0]);
    const shown = data[part].slice(0, most);
    // As in pandas, all of a column's numbers get the same decimal places.
    const places = (name: string) =>
      Math.max(...shown.map((row) => plain(row[name] ?? 0, 4).split(".")[1]?.length ?? 0));
    const rows = shown.map((row) =>
      Object.entries(row).map(([name, cell]) =>
        cell === null ? "NaN" : fixed(cell, places(name)),
      ),
    );
    const more = data.shapes[part][0] > rows.length ? [head.map(() => "⋮")] : [];
    return html`<div><b>${title}:</b> ${shape(part)}${table(head, [...rows, ...more])}</div>`;
  }
  return {
    controls: { method: choice<Method>("Method", ["assign", "agg"]) },
    steps: [{ method: "assign" as Method }, { method: "agg" as Method }],
    draw(box) {
      const most = isWide(box) ? 5 : 3;
      return ({ method }) => html`<div class=${isWide(box) ? "flow" : "flow narrow"}>
        <div class="source"><code>${data.code[method]}</code></div>
        ${listing("Input", "input", most)}${listing("Output", method, most)}
        <b style="grid-column: 1 / -1">${MEANING[method]}</b></div>`;
    },
    summary: ({ method }) => `${method} turns ${shape("input")} into ${shape(method)}.`,
  };
});
