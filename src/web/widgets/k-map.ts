/** The map of predictions as K grows, beside training and validation accuracy. */
import {
  cached,
  curve,
  curveChart,
  hidden,
  html,
  legend,
  type Mapped,
  MUTED,
  mapChart,
  palette,
  panes,
  percent,
  pointedAt,
  ROLES,
  type Score,
  sized,
  slider,
  stretchedAxis,
  widget,
} from "../figure";

type Data = Mapped & {
  curves: (Score & { rows: "training" | "validation" })[];
  baseline: number;
  stops: number[];
};

export default widget((data: Data) => {
  const { curves, baseline, stops } = data;
  const classes = palette(data.classes);
  const [training, validation] = ["training", "validation"].map((name) =>
    curves.filter(({ rows }) => rows === name),
  );
  const ks = training.map(({ at }) => at);
  const scoresAt = (k: number) => [training, validation].map((rows) => rows[ks.indexOf(k)]);
  const middle = stops[Math.floor((stops.length - 1) / 2)];
  return {
    controls: { k: slider("K", ks), alone: hidden<boolean>([false, true]) },
    steps: stops.map((k) => ({ k, alone: false })),
    print: [
      [stops[0], middle, stops.at(-1)].map((k) => ({ k, alone: true })),
      [{ k: middle, alone: false }],
    ],
    draw(box) {
      const layout = panes(box, 2);
      // Side by side on paper, each K shows only its map.
      const mapOf = cached((alone: boolean) => {
        const size = alone ? sized(box) : layout.size;
        const key = legend(classes, size);
        const { plot, showMap } = mapChart(key.size, data, classes);
        plot.base(classes.cloud(data.points, size.width < 450 ? 2.5 : 3.5));
        return { node: key.over(plot.node), showMap };
      });
      const x = stretchedAxis(ks, layout.size);
      const chart = curveChart(layout.size, curves, { x, label: "accuracy", baseline });
      chart.base(curve(training, MUTED, { strokeDasharray: "7 5" }), curve(validation));
      return ({ k, alone }) => {
        const map = mapOf(alone);
        map.showMap(k);
        if (alone) return map.node;
        const [seen, unseen] = scoresAt(k);
        chart.over(pointedAt([seen, unseen]));
        const scores = html`<span><b style=${{ color: MUTED }}>╍ training ${percent(seen.score)}</b>
          &emsp;<b style=${{ color: ROLES.validation }}>━ validation ${percent(unseen.score)}</b></span>`;
        return layout.show(
          ["The rows it was fitted on, over its map", map.node],
          [scores, chart.node],
        );
      };
    },
    summary({ k }) {
      const [seen, unseen] = scoresAt(k).map(({ score }) => percent(score));
      return `With K = ${k}, training accuracy is ${seen} and validation accuracy is ${unseen}. The baseline is ${percent(baseline)}.`;
    },
  };
});
