/** Slide K, and watch the circle, the neighbours and the vote. */
import {
  choice,
  closeUp,
  inPages,
  type Nearby,
  neighbourhood,
  palette,
  slider,
  tally,
  voteInWords,
  widget,
  withTally,
} from "../figure";

type Data = Nearby & { stops: { query: string; k: number }[] };

export default widget((data: Data) => {
  const { queries, neighbours, votes, stops } = data;
  const classes = palette(data.classes);
  const ks = [...new Set(votes.map(({ k }) => k))];
  const voteAt = (query: string, k: number) => votes.filter((row) => row.query === query)[k - 1];
  return {
    controls: {
      k: slider("K", ks),
      query: choice(
        "Star",
        queries.map(({ name }) => name),
      ),
    },
    steps: stops,
    print: queries.flatMap(({ name }) => inPages(stops.filter(({ query }) => query === name))),
    caption: ({ query, k }) => `${query}, K = ${k}`,
    draw(box) {
      const layout = withTally(box, classes, 270, 80);
      const views = new Map(
        queries.map((at) => [at.name, { at, ...closeUp(layout.size, data, classes, at) }]),
      );
      return ({ query, k }) => {
        const { at, plot, node } = views.get(query) ?? [...views.values()][0];
        const vote = voteAt(query, k);
        const nearest = neighbours.filter((row) => row.query === query && row.rank <= k);
        plot.over(neighbourhood(plot, classes, at, nearest, vote.radius));
        return layout.show(node, tally(classes, vote));
      };
    },
    summary: ({ query, k }) => `${query}. ${voteInWords(classes, voteAt(query, k))}`,
  };
});
