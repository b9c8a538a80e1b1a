/** The same rows and the same K, on a raw ruler and a standardized one. */
import {
  cached,
  choice,
  glider,
  html,
  legend,
  type OnRuler,
  on,
  type Point,
  palette,
  plain,
  type Rulers,
  reach,
  scatter,
  shapesOn,
  showOnly,
  spokes,
  stack,
  starTag,
  stepper,
  table,
  tally,
  triangle,
  voteInWords,
  type Working,
  widget,
  withTally,
} from "../figure";

type Data = Rulers & { working: OnRuler<Point & Working> };

const [RAW, STANDARD] = ["raw", "standardized"];
const [USUAL, SUMS, TRUE_SCALE] = [0, 1, 2];

export default widget((data: Data) => {
  const classes = palette(data.classes);
  function sums(ruler: string) {
    const rows = on(ruler, data.working);
    const largest = Math.max(...rows.map((row) => row.total)) || 1;
    const places = Math.min(12, Math.max(2, 2 - Math.floor(Math.log10(largest))));
    const rounded = (value: number, more = 0) => Number(value.toFixed(places + more));
    const n = (value: number) => plain(rounded(value));
    // A gap gets one more digit, so that squaring what is shown gives what is shown.
    const squared = (gap: number, square: number) => {
      const exact = Math.abs(rounded(gap, 1) ** 2 - rounded(square)) <= square * 1e-9;
      return `${plain(rounded(Math.abs(gap), 1))}² ${exact ? "=" : "≈"} ${n(square)}`;
    };
    const [across, up] = [data.axes[ruler].xLabel, data.axes[ruler].yLabel].map((label) =>
      label.replace(" (standardized)", ""),
    );
    const body = [
      [across, ...rows.map((row) => squared(row.gap_x, row.square_x))],
      [up, ...rows.map((row) => squared(row.gap_y, row.square_y))],
      ["distance", ...rows.map((row) => n(row.distance))],
    ];
    return { rows, body };
  }
  const state = (ruler: string, step: number) => ({ ruler, step });
  return {
    controls: {
      step: stepper(["As usually drawn", "Work out two distances", "Draw to true scale"]),
      ruler: choice("Ruler", [RAW, STANDARD]),
    },
    steps: [
      state(RAW, USUAL),
      state(RAW, SUMS),
      state(RAW, TRUE_SCALE),
      state(STANDARD, TRUE_SCALE),
    ],
    print: [SUMS, TRUE_SCALE].map((step) => [state(RAW, step), state(STANDARD, step)]),
    caption: ({ ruler, step }) =>
      `${ruler === RAW ? "Raw" : "Standardized"} units${["", ": two distances", ", to true scale"][step]}`,
    draw(box) {
      const layout = withTally(box, classes, 490, 120);
      const key = legend(classes, layout.size, starTag(data.name));
      const plots = cached((ruler: string) =>
        cached((equal: boolean) =>
          scatter(key.size, data.axes[ruler], equal ? "widen" : "stretch"),
        ),
      );
      const [axes, dots] = [html`<div>`, glider(key.size)];
      const node = key.over(stack(axes, dots.node));
      return ({ ruler, step }) => {
        const plot = plots(ruler)(step === TRUE_SCALE);
        const [[at], [vote], near] = [
          on(ruler, data.stars),
          on(ruler, data.votes),
          on(ruler, data.neighbours),
        ];
        const { rows, body } = sums(ruler);
        const circle = reach(plot, at, vote.radius);
        plot.over(
          [spokes(at, near), rows.map((row) => triangle(at, row)), [circle, spokes(at, near)]][
            step
          ],
        );
        showOnly(axes, plot.node);
        dots.move(shapesOn(ruler, data, classes, ({ x, y }) => ({ x: plot.x(x), y: plot.y(y) })));
        if (step === SUMS) {
          const head = ["gap, squared", ...rows.map((row) => classes.tag(row.label))];
          const rule = html`<small class="optional">Add the two squares, then take the root.</small>`;
          return layout.show(
            node,
            table(head, body, (place) => place === 2),
            rule,
          );
        }
        const scale =
          step === USUAL
            ? "Each axis is stretched to fill the plot."
            : "One unit across is now as long as one unit up. This is what KNN sees.";
        const heading = html`<p class="optional">The K = ${vote.k} nearest, in ${ruler} units:</p>`;
        return layout.show(
          node,
          heading,
          tally(classes, vote),
          html`<small class="optional">${scale}</small>`,
        );
      };
    },
    summary({ ruler, step }) {
      const { rows, body } = sums(ruler);
      const worked = rows.map(
        (row, place) =>
          `To the ${row.label}: ${body.map((line) => `${line[0]} ${line[place + 1]}`).join(", ")}.`,
      );
      return `In ${ruler} units. ${step === SUMS ? worked.join(" ") : voteInWords(classes, on(ruler, data.votes)[0])}`;
    },
  };
});
