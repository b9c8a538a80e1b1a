/** Two predictors on one axis: raw, minus the mean, over the standard deviation. */
import {
  cached,
  glider,
  html,
  INK,
  LINE,
  layered,
  legend,
  type OnRuler,
  on,
  Plot,
  palette,
  plain,
  type Range,
  type Rulers,
  shapesOn,
  showOnly,
  stack,
  starTag,
  stepper,
  tally,
  tick,
  voteInWords,
  widget,
  withTally,
} from "../figure";

type Data = Rulers & {
  ranges: Record<string, Range>;
  spreads: OnRuler<{ mean: number; sd: number }>;
};

const RULERS = ["raw", "centred", "standardized"];
const TITLE = 46;

export default widget((data: Data) => {
  const classes = palette(data.classes);
  const names = (ruler: string) => [data.axes[ruler].xLabel, data.axes[ruler].yLabel];
  const spread = (ruler: string) =>
    on(ruler, data.spreads).map(
      ({ mean, sd }) => `mean ${plain(mean, 3)}, standard deviation ${plain(sd, 3)}`,
    );
  const nearest = (ruler: string) =>
    on(ruler, data.neighbours)
      .slice(0, 7)
      .map(({ row }) => row)
      .join(", ");
  // Dots are spread evenly up their strip, so that fewer hide each other.
  const lift = (place?: number) => (place === undefined ? 0 : (((place * 0.618) % 1) - 0.5) * 0.75);
  return {
    controls: {
      step: stepper(["Raw values", "Subtract the mean", "Divide by the standard deviation"]),
    },
    print: [[{ step: 0 }, { step: 1 }, { step: 2 }]],
    caption: ({ step }) => ["1. Raw", "2. Minus the mean", "3. Over the standard deviation"][step],
    draw(box) {
      const layout = withTally(box, classes, 290, 100);
      const key = legend(classes, layout.size, starTag(data.name));
      // Heights are in pixels, so that each title has room above its strip.
      const half = (key.size.height - 58) / 2;
      const thickness = Math.max(10, half - TITLE - 8);
      const middles = [half, 0].map((bottom) => bottom + 4 + thickness / 2);
      const edges = { y1: (y: number) => y - thickness / 2, y2: (y: number) => y + thickness / 2 };
      const strips = cached((ruler: string) => {
        const title = {
          y: (_: unknown, place: number) => middles[place] + thickness / 2 + TITLE - 4,
          frameAnchor: "left",
          lineAnchor: "top",
          textAnchor: "start",
          stroke: "white",
          fill: INK,
        } as const;
        return layered(key.size, {
          marginLeft: 14,
          x: {
            domain: data.ranges[ruler],
            tickFormat: tick,
            label:
              ruler === "standardized"
                ? "standard deviations from the mean"
                : "each predictor's own units",
          },
          y: { domain: [0, 2 * half], axis: null },
          marks: [
            Plot.rect(middles, {
              ...edges,
              fill: LINE,
              fillOpacity: 0.35,
            }),
            Plot.ruleX(middles, {
              x: () => 0,
              ...edges,
              stroke: INK,
              strokeDasharray: "4 4",
              strokeOpacity: 0.5,
            }),
            Plot.text(names(ruler), { ...title, fontWeight: 650, fontSize: 18 }),
            Plot.text(spread(ruler), { ...title, dy: 20 }),
          ],
        });
      });
      const [axis, dots] = [html`<div>`, glider(key.size)];
      const node = key.over(stack(axis, dots.node));
      return ({ step }) => {
        const ruler = RULERS[step];
        const plot = strips(ruler);
        showOnly(axis, plot.node);
        dots.move(
          (["x", "y"] as const).flatMap((predictor, strip) =>
            shapesOn(ruler, data, classes, (at, place) => ({
              x: plot.x(at[predictor]),
              y: plot.y(middles[strip] + lift(place) * thickness),
            })),
          ),
        );
        const [vote] = on(ruler, data.votes);
        const heading = html`<p>Nearest rows: <b>${nearest(ruler)}${vote.k > 7 ? ", …" : ""}</b></p>`;
        const help = html`<small class="optional">They are outlined. Height within a strip means nothing.</small>`;
        return layout.show(node, heading, help, tally(classes, vote));
      };
    },
    summary({ step }) {
      const ruler = RULERS[step];
      const strips = spread(ruler).map((words, place) => `${names(ruler)[place]}: ${words}.`);
      return `${strips.join(" ")} Nearest rows: ${nearest(ruler)}. ${voteInWords(classes, on(ruler, data.votes)[0])}`;
    },
  };
});
