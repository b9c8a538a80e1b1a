/** A rare class is outvoted everywhere, until its rows are repeated. */
import {
  cached,
  choice,
  decisionMap,
  type Grid,
  html,
  legend,
  Plot,
  type Point,
  palette,
  plain,
  type Run,
  type Scene,
  scatter,
  table,
  widget,
  withPanel,
} from "../figure";

type Either<Row> = (Row & { upsampled: boolean })[];
type Data = Scene & {
  k: number;
  grid: Grid;
  map: Either<Run>;
  counts: Either<{ label: string; training: number; scored: number; right: number }>;
  totals: Either<{ scored: number; right: number }>;
  repeats: Either<Point & { copies: number }>;
};

export default widget((data: Data) => {
  const classes = palette(data.classes);
  const only = <Row>(rows: Either<Row>, upsampled: boolean) =>
    rows.filter((row) => row.upsampled === upsampled);
  const share = (row: { scored: number; right: number }) =>
    `${plain(row.right)} of ${plain(row.scored)}`;
  const both = [{ upsampled: false }, { upsampled: true }];
  return {
    controls: {
      upsampled: choice("Training rows", [false, true], {
        format: (up) => (up ? "Upsampled" : "As collected"),
      }),
    },
    steps: both,
    print: [both],
    draw(box) {
      const layout = withPanel(box, { side: 440, below: 116 });
      const key = legend(classes, layout.size);
      const plot = scatter(key.size, data.axes, "shrink");
      plot.base(
        classes.cloud(data.points, data.points.length > 300 || !layout.wide ? 3.5 : 5.5, 0.9),
      );
      const map = cached((up: boolean) =>
        decisionMap(plot, classes, data.grid, only(data.map, up)),
      );
      const node = key.over(plot.node);
      return ({ upsampled }) => {
        const repeats = only(data.repeats, upsampled);
        const text = (row: { copies: number }) => `×${row.copies}`;
        plot.under(map(upsampled));
        plot.over(
          Plot.text(repeats.length <= 12 ? repeats : [], {
            x: "x",
            y: "y",
            text,
            dx: 24,
            className: "callout",
          }),
        );
        // The smallest classes are the point, so they are the ones listed if not all fit.
        const counts = only(data.counts, upsampled)
          .toSorted((a, b) => a.scored - b.scored)
          .slice(0, layout.wide ? 8 : 2);
        const rows = counts.map((row) => [classes.tag(row.label), plain(row.training), share(row)]);
        const head = [
          counts.length < data.classes.length ? "rarest classes" : "class",
          "training rows",
          "right",
        ];
        const total = html`<p>K = ${data.k} gets <b>${share(only(data.totals, upsampled)[0])}</b> right.</p>`;
        const caveat = html`<small class="optional">Scored on the rows drawn here, which the model has already seen.</small>`;
        return layout.show(node, table(head, rows), total, caveat);
      };
    },
    summary({ upsampled }) {
      const each = only(data.counts, upsampled).map(
        (row) => `${row.label}: ${row.training} training rows, ${share(row)} right`,
      );
      return `A map of predictions with K = ${data.k}. ${each.join("; ")}.`;
    },
  };
});
