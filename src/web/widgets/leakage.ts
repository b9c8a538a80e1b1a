/** Where a rare row's copies land, when upsampling comes before the split and when it follows. */
import {
  choice,
  html,
  INK,
  layered,
  Plot,
  percent,
  ROLES,
  range,
  widget,
  withPanel,
} from "../figure";

type Way = "before" | "inside";
type Data = {
  rare: string;
  copies: { way: Way; row: number; training: number; validation: number }[];
  scores: { way: Way; recall: number; both: number; rows: number }[];
};

const WAYS = { before: "before the split", inside: "inside each round" };

export default widget(({ rare, copies, scores }: Data) => {
  const scoreOf = (way: Way) => scores[way === "before" ? 0 : 1];
  const [up, down] = (["training", "validation"] as const).map((role) =>
    Math.max(...copies.map((row) => row[role])),
  );
  const ways = ["before", "inside"] as Way[];
  return {
    controls: { way: choice("Upsample", ways, { format: (way) => WAYS[way] }) },
    steps: ways.map((way) => ({ way })),
    print: [ways.map((way) => ({ way }))],
    draw(box) {
      const layout = withPanel(box, { side: 330, below: 64 });
      const spare = (up + down) * (40 / layout.size.height);
      const rows = [...new Set(copies.map(({ row }) => row))];
      const plot = layered(layout.size, {
        marginBottom: 30,
        x: {
          domain: [0, rows.length],
          ticks: [],
          label: `a stack for each ${rare} row; a brick for each copy`,
          labelOffset: 24,
        },
        y: {
          domain: [-down - spare, up + spare],
          label: "copies",
          tickFormat: (n: number) => `${Math.abs(n)}`,
        },
        marks: [
          Plot.text(["Training side"], {
            frameAnchor: "top-left",
            dx: 6,
            fontSize: 20,
            fontWeight: 650,
          }),
          Plot.text(["Validation side"], {
            frameAnchor: "bottom-left",
            dx: 6,
            fontSize: 20,
            fontWeight: 650,
            fill: ROLES.validation,
          }),
        ],
      });
      const lines = up + down <= 60 ? range(-down, up + 1) : [];
      return ({ way }) => {
        const shown = copies.filter((row) => row.way === way);
        const column = {
          x1: (_: unknown, i: number) => i + 0.12,
          x2: (_: unknown, i: number) => i + 0.88,
          y1: 0,
        };
        plot.under(
          Plot.rect(shown, {
            ...column,
            y2: "training",
            fill: ROLES.training,
            className: "training",
          }),
          Plot.rect(shown, {
            ...column,
            y2: (row) => -row.validation,
            fill: ROLES.validation,
            className: "validation",
          }),
          Plot.ruleY(lines, { stroke: "white", strokeWidth: 1.5 }),
          Plot.ruleY([0], { stroke: INK, strokeWidth: 2.5 }),
        );
        const { recall, both, rows } = scoreOf(way);
        return layout.show(
          plot.node,
          html`<p><b>${both} of the ${rows}</b> ${rare} rows are on both sides.</p>`,
          html`<p>Cross-validated recall: <b>${percent(recall)}</b></p>`,
        );
      };
    },
    summary({ way }) {
      const { recall, both, rows } = scoreOf(way);
      return `Upsampling ${WAYS[way]}, ${both} of the ${rows} ${rare} rows are on both sides, and recall is ${percent(recall)}.`;
    },
  };
});
