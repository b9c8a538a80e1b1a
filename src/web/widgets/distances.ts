/** One vote, by straight-line or city-block distance, with equal or weighted votes. */
import {
  choice,
  closeUp,
  html,
  type Plot,
  type Point,
  palette,
  percent,
  picked,
  type Query,
  reach,
  type Scene,
  spokes,
  star,
  tally,
  type Vote,
  voteInWords,
  widget,
  withTally,
} from "../figure";

const METRICS = { euclidean: "straight line", manhattan: "city block" };
const WEIGHTS = { uniform: "equal", distance: "by distance" };

type Setting = { metric: keyof typeof METRICS; weights: keyof typeof WEIGHTS };
type Data = Scene & {
  star: Query;
  neighbours: (Point & Setting & { share: number })[];
  votes: (Vote & Setting & { total: number; score: number; error: number })[];
};

export default widget((data: Data) => {
  const { star: at, votes } = data;
  const classes = palette(data.classes);
  const under = (state: Setting) => (row: Setting) =>
    row.metric === state.metric && row.weights === state.weights;
  const voteOf = (state: Setting) => votes.filter(under(state))[0];
  const steps = votes.map(({ metric, weights }) => ({ metric, weights }));
  return {
    controls: {
      metric: choice<Setting["metric"]>("Distance", ["euclidean", "manhattan"], {
        format: (name) => METRICS[name],
      }),
      weights: choice<Setting["weights"]>("Votes", ["uniform", "distance"], {
        format: (name) => WEIGHTS[name],
      }),
    },
    steps,
    print: [steps.slice(0, 2), steps.slice(2)],
    draw(box) {
      const layout = withTally(box, classes, 290, 100);
      const { plot, node } = closeUp(layout.size, data, classes, at);
      return (state) => {
        const vote = voteOf(state);
        const rows = data.neighbours.filter(under(state));
        const blocks = state.metric === "manhattan";
        const strokeWidth = (row: { share: number }) => 0.5 + 14 * row.share;
        plot.over(
          reach(plot, at, vote.radius, blocks),
          spokes(at, rows, {
            strokeWidth,
            strokeOpacity: 0.7,
            curve: blocks ? "step-after" : "linear",
          } as Plot.LinkOptions),
          picked(classes, rows),
          star(at),
        );
        const score = html`<small>Cross-validated accuracy: <b>${percent(vote.score, 1)}</b>&nbsp;±&nbsp;${percent(vote.error, 1)}</small>`;
        const worth = state.weights === "uniform" ? "one vote each" : "each vote is 1 ÷ distance";
        const heading = html`<p class="optional">The ${vote.k} nearest: <small>${worth}</small></p>`;
        return layout.show(node, heading, tally(classes, vote, vote.total), score);
      };
    },
    summary(state) {
      const vote = voteOf(state);
      return `Distance: ${METRICS[state.metric]}. Votes: ${WEIGHTS[state.weights]}. ${voteInWords(classes, vote)} Cross-validated accuracy is ${percent(vote.score, 1)}.`;
    },
  };
});
