/** Add columns of noise, and watch the neighbours scatter and the accuracy fall. */
import {
  curve,
  curveChart,
  html,
  legend,
  type Place,
  type Point,
  palette,
  panes,
  percent,
  picked,
  pointedAt,
  type Scene,
  type Score,
  scatter,
  slider,
  spokes,
  star,
  starTag,
  widget,
} from "../figure";

type Data = Scene & {
  k: number;
  star: Place;
  baseline: number;
  neighbours: (Point & { at: number })[];
  scores: Score[];
  stops: number[];
};

export default widget((data: Data) => {
  const { k, scores, baseline, stops } = data;
  const classes = palette(data.classes);
  const counts = scores.map(({ at }) => at);
  const scoreAt = (count: number) => scores[counts.indexOf(count)];
  return {
    controls: { count: slider("Noise columns", counts) },
    steps: stops.map((count) => ({ count })),
    print: [[{ count: stops[0] }], [{ count: stops.at(-1) }]],
    draw(box) {
      const layout = panes(box, 2);
      const key = legend(classes, layout.size, starTag("new"));
      const plot = scatter(key.size, data.axes);
      plot.base(classes.cloud(data.points, 3, 0.4));
      const cloud = key.over(plot.node);
      const ticks = counts.filter((count) => layout.size.width > 450 || ![1, 5].includes(count));
      const x = { type: "sqrt", label: "columns of noise", ticks } as const;
      const chart = curveChart(layout.size, scores, { x, label: "accuracy", baseline });
      chart.base(curve(scores));
      return ({ count }) => {
        const nearest = data.neighbours.filter(({ at }) => at === count);
        plot.over(spokes(data.star, nearest), picked(classes, nearest, 6), star(data.star, 7));
        chart.over(pointedAt([scoreAt(count)]));
        const score = html`<span>Cross-validated accuracy: <b>${percent(scoreAt(count).score)}</b></span>`;
        return layout.show([`The ${k} nearest, over all the columns`, cloud], [score, chart.node]);
      };
    },
    summary: ({ count }) =>
      `With ${count} columns of noise and K = ${k}, cross-validated accuracy is ${percent(scoreAt(count).score)}. The baseline is ${percent(baseline)}.`,
  };
});
