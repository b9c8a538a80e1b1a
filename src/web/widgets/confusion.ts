/** The confusion matrix beside its rows, with the votes needed to say "positive". */
import {
  hidden,
  html,
  INK,
  isWide,
  legend,
  type Mapped,
  type MatrixBox,
  mapChart,
  matrix,
  palette,
  percent,
  range,
  sized,
  slider,
  table,
  widget,
  withPanel,
} from "../figure";

/** `at` is the number of votes needed, or 0 for the ordinary vote. */
type At = { at: number };
type Share = number | null;
type Data = Mapped & {
  k: number;
  positive: string;
  predictions: (At & { point: number; predicted: string })[];
  boxes: (At & MatrixBox)[];
  scores: (At & { accuracy: number; precision: Share; recall: Share; f1: Share })[];
  stops: { needed: number; box: number }[];
  pages: { needed: number; box: number }[][];
};

const NONE = -1;
const share = (value: Share) => (value === null ? "0/0" : percent(value));

export default widget((data: Data) => {
  const { points, k, positive } = data;
  const classes = palette(data.classes);
  const levels = data.scores.map(({ at }) => at);
  const moving = levels[0] > 0;
  const boxesAt = (needed: number) => data.boxes.filter(({ at }) => at === needed);
  const scoresAt = (needed: number) => data.scores[levels.indexOf(needed)];
  const inWords = ({ count, actual, predicted }: MatrixBox) =>
    `${count} ${actual}, ${actual === predicted ? "rightly" : "wrongly"} called ${predicted}`;
  const format = (needed: number) => `${needed} of ${k}`;
  return {
    controls: {
      needed: moving ? slider("Votes needed", levels, { format }) : hidden(levels),
      box: hidden(range(NONE, data.classes.length ** 2)),
    },
    steps: data.stops,
    print: data.pages,
    caption: ({ needed }) => (moving ? `Votes needed: ${format(needed)}` : ""),
    draw(room, set) {
      const wanted =
        126 + (room.height === null && data.classes.length === 2 ? 62 : 28) * data.classes.length;
      // In a small box, a large matrix leaves no room for the plot.
      const crowded = !isWide(room) && (room.height ?? Infinity) < wanted + 200;
      const below = crowded ? (room.height ?? wanted) : wanted;
      const layout = withPanel(room, { side: 430, below });
      const ring = html`<span class="tag">◯ mistake</span>`;
      const key = legend(classes, crowded ? sized(room) : layout.size, ring);
      const { plot, showMap } = mapChart(key.size, data, classes);
      plot.base(classes.cloud(points, layout.wide ? 5 : 3.5));
      const faded = plot.node.querySelector(".points") as SVGElement;

      let chosen = NONE;
      const size = layout.wide
        ? { width: 430, height: layout.size.height - 100 }
        : { width: room.width, height: below - 64 };
      const grid = matrix(size, classes, (box) => set({ box: box === chosen ? NONE : box }));
      const numbers = html`<div>`;
      const node = layout.show(crowded ? html`<div>` : key.over(plot.node), grid.node, numbers);
      return ({ needed, box }) => {
        chosen = box;
        const [boxes, picked] = [boxesAt(needed), boxesAt(needed)[box]];
        const lit = data.predictions
          .filter(({ at }) => at === needed)
          .map(({ point, predicted }) => ({ ...points[point], predicted }))
          .filter(({ label, predicted }) =>
            picked
              ? label === picked.actual && predicted === picked.predicted
              : label !== predicted,
          );
        const r = layout.wide ? 6 : 4;
        const wrong = lit.filter(({ label, predicted }) => label !== predicted);
        showMap(needed);
        faded.style.opacity = picked ? "0.25" : "1";
        plot.over(
          classes.dots(lit, { r, fillOpacity: 1, stroke: "white", className: "lit" }),
          classes.dots(wrong, {
            r: r + 5,
            symbol: "circle",
            fill: "none",
            stroke: INK,
            className: "mistakes",
          }),
        );
        grid.show(boxes, box);
        const { accuracy, precision, recall, f1 } = scoresAt(needed);
        const scores = [accuracy, precision, recall, f1].map(
          (value) => html`<b>${share(value)}</b>`,
        );
        numbers.replaceChildren(
          moving
            ? table(["Accuracy", "Precision", "Recall", "F1"], [scores])
            : html`<p>${picked ? inWords(picked) : `Accuracy: ${percent(accuracy, 1)}`}
                <small>K = ${k}. The background shows the prediction.</small></p>`,
        );
        return node;
      };
    },
    summary({ needed, box }) {
      const { accuracy, precision, recall } = scoresAt(needed);
      const boxes = boxesAt(needed);
      const told = box === NONE ? boxes.filter(({ count }) => count).slice(0, 9) : [boxes[box]];
      const rule = moving ? `With ${format(needed)} votes needed` : `With K = ${k}`;
      return `${rule}: ${told.map(inWords).join("; ")}. Accuracy is ${share(accuracy)}. For ${positive}, precision is ${share(precision)} and recall is ${share(recall)}.`;
    },
  };
});
