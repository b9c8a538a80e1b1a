/** Move the star over the map of predictions, by pointer, touch or arrow keys. */
import {
  decisionMap,
  type Grid,
  hidden,
  html,
  inPages,
  legend,
  neighbourhood,
  type Place,
  palette,
  plain,
  type Run,
  range,
  type Scene,
  scatter,
  starTag,
  tally,
  type Vote,
  voteInWords,
  widget,
  withTally,
} from "../figure";

type Cell = Place & Vote & { [point: `point_${number}`]: number };
type Data = Scene & { cells: Cell[]; map: Run[]; grid: Grid; fine: Grid; stops: number[] };

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

export default widget((data: Data) => {
  const { cells, grid, points } = data;
  const classes = palette(data.classes);
  const stops = data.stops.map((cell) => ({ cell }));
  const within = (place: number, count: number) =>
    Math.max(0, Math.min(count - 1, Math.floor(place)));
  const cellAt = (column: number, row: number) =>
    within(row, grid.rows) * grid.columns + within(column, grid.columns);
  const where = (cell: number) => `(${plain(cells[cell].x, 2)}, ${plain(cells[cell].y, 2)})`;
  return {
    controls: { cell: hidden(range(cells.length)) },
    steps: stops,
    print: inPages(stops),
    caption: ({ cell }) => `K = ${cells[cell].k}, star at ${where(cell)}`,
    draw(box, set) {
      const layout = withTally(box, classes, 360, 80);
      const key = legend(classes, layout.size, starTag("new"));
      const plot = scatter(key.size, data.axes, "shrink");
      plot.under(decisionMap(plot, classes, data.fine, data.map));
      plot.base(classes.cloud(points, layout.wide ? 3 : 2, 0.6));

      let current = 0;
      const follow = (event: PointerEvent) => {
        if (event.type === "pointerdown") pad.setPointerCapture(event.pointerId);
        if (!pad.hasPointerCapture(event.pointerId)) return;
        // Otherwise the deck takes a drag for a swipe.
        event.stopPropagation();
        const [x, y] = plot.at(event);
        const share = (value: number, [low, high]: number[]) => (value - low) / (high - low);
        set({ cell: cellAt(share(x, grid.x) * grid.columns, share(y, grid.y) * grid.rows) });
      };
      const nudge = (event: KeyboardEvent) => {
        if (!Object.hasOwn(ARROWS, event.key)) return;
        event.preventDefault();
        event.stopPropagation();
        const [across, up] = ARROWS[event.key];
        set({ cell: cellAt((current % grid.columns) + across, current / grid.columns + up) });
      };
      const pad = html`<div class="movable" tabindex="0" role="application" data-prevent-swipe
        aria-label="Map of predictions. The arrow keys move the star."
        onpointerdown=${follow} onpointermove=${follow} onkeydown=${nudge}>${plot.node}</div>`;
      const node = key.over(pad);
      const help = html`<small class="optional">Click or drag on the map, then try the arrow keys.</small>`;

      return ({ cell }) => {
        current = cell;
        const vote = cells[cell];
        const nearest = range(Math.min(vote.k, points.length)).map(
          (rank) => points[vote[`point_${rank}`]],
        );
        plot.over(neighbourhood(plot, classes, vote, nearest, vote.radius, layout.wide ? 5 : 3.5));
        const heading = html`<p class="optional">The K = ${vote.k} nearest vote:</p>`;
        return layout.show(node, heading, tally(classes, vote), help);
      };
    },
    summary: ({ cell }) => `The star is at ${where(cell)}. ${voteInWords(classes, cells[cell])}`,
  };
});
