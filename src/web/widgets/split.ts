/** Rows as squares, dealt into a training set and a test set. */
import {
  choice,
  glider,
  html,
  INK,
  palette,
  percent,
  plain,
  ROLES,
  slider,
  stack,
  svg,
  table,
  widget,
  withPanel,
} from "../figure";

type Split = { share: number; seed: number; stratified: boolean; training: number; test: number };
type Data = {
  classes: string[];
  uneven: number;
  squares: { label: string }[];
  splits: Split[];
  tested: { split: number; square: number }[];
  mixes: { split: number; label: string; all: number; training: number; test: number }[];
};

const [HEADING, GAP, EDGE] = [32, 24, 6];
const DEALT = "Each square is a row, dealt at random. The seed picks the shuffle.";
const STRATIFIED = "To stratify is to deal each class on its own, so both sets get the same mix.";

export default widget((data: Data) => {
  const { squares, splits, uneven } = data;
  const other = uneven === 1 ? 2 : 1;
  const classes = palette(data.classes);
  const all = (key: "share" | "seed") => [...new Set(splits.map((split) => split[key]))];
  const find = ({ share, seed, stratified }: Pick<Split, "share" | "seed" | "stratified">) =>
    splits.findIndex((s) => s.share === share && s.seed === seed && s.stratified === stratified);
  const mixOf = (split: number) => data.mixes.filter((row) => row.split === split);
  const at = (share: number, seed: number, stratified = false) => ({ share, seed, stratified });
  return {
    controls: {
      share: slider("Training share", all("share"), { format: (share) => percent(share) }),
      seed: choice("Seed", all("seed")),
      stratified: choice("Stratify", [false, true], { format: (on) => (on ? "yes" : "no") }),
    },
    steps: [
      at(0.5, other),
      at(0.9, other),
      at(0.9, uneven),
      at(0.9, uneven, true),
      at(0.75, 1, true),
    ],
    print: [[at(0.9, uneven), at(0.9, uneven, true)], [at(0.75, 1, true)]],
    draw(box) {
      const layout = withPanel(box, {
        side: 350,
        below: 36 + 26 * Math.min(3, data.classes.length),
      });
      const { width, height } = layout.size;
      const room = [width - GAP - 4 * EDGE - 2, height - HEADING - 2 * EDGE - 2];
      // The fewest lines of squares at which both sets fit across.
      let lines = 1;
      while ((Math.ceil(squares.length / lines) + 1) * (room[1] / lines) > room[0]) lines++;
      const side = room[1] / lines;
      const half = side * 0.44;
      // The square runs anticlockwise, so that the class's shape is a hole in it.
      const paths = new Map(
        classes.names.map((name) => [
          name,
          `M${-half},${-half}V${half}H${half}V${-half}Z${classes.path(name, side * 0.16)}`,
        ]),
      );
      const shapes = glider(layout.size);
      shapes.node.style.stroke = "none"; // Outlining so many squares would slow each frame.
      const frames = svg`<svg class="chart" width=${width} height=${height} aria-hidden="true">`;
      const figure = stack(frames, shapes.node);
      return (state) => {
        const split = find(state);
        const held = new Set(
          data.tested.filter((row) => row.split === split).map((row) => row.square),
        );
        const columns = [squares.length - held.size, held.size].map((n) => Math.ceil(n / lines));
        const widths = columns.map((count) => count * side + 2 * EDGE);
        const lefts = [1, width - widths[1] - 1];
        const dealt = [0, 0];
        shapes.move(
          squares.map(({ label }, square) => {
            const set = +held.has(square);
            const place = dealt[set]++;
            return {
              x: lefts[set] + EDGE + ((place % columns[set]) + 0.5) * side,
              y: HEADING + EDGE + (Math.floor(place / columns[set]) + 0.5) * side,
              path: paths.get(label) ?? "",
              fill: classes.colour(label),
            };
          }),
        );
        frames.replaceChildren(
          ...(["training", "test"] as const).map(
            (role, set) => svg`<g class=${role}>
              <rect x=${lefts[set]} y=${HEADING} width=${widths[set]} height=${room[1] + 2 * EDGE}
                rx="6" fill="none" stroke=${ROLES[role]} stroke-width="3" />
              <text x=${set * width} y="22" text-anchor=${set ? "end" : "start"} font-size="20"
                font-weight="650" fill=${set ? ROLES.test : INK}
                >${set ? "Test" : "Training"}: ${plain(splits[split][role])} rows</text></g>`,
          ),
        );
        const most = layout.wide ? Math.floor(height / 36) - 4 : 3;
        const mix = mixOf(split).map((row) => [
          classes.tag(row.label),
          ...[row.all, row.training].map((share) => percent(share)),
          html`<b style=${{ color: ROLES.test }}>${percent(row.test)}</b>`,
        ]);
        const more =
          mix.length > most ? html`<small>The CSV has all ${mix.length} classes.</small>` : null;
        return layout.show(
          figure,
          table(["", "All", "Training", "Test"], mix.slice(0, more ? most - 1 : most)),
          more,
          html`<small class="optional">${state.stratified ? STRATIFIED : DEALT}</small>`,
        );
      };
    },
    summary(state) {
      const { training, test } = splits[find(state)];
      const mix = mixOf(find(state)).map(
        (row) =>
          `${row.label} is ${percent(row.all)} of all rows and ${percent(row.test)} of the test set`,
      );
      return `${training} training rows and ${test} test rows: ${mix.join("; ")}.`;
    },
  };
});
