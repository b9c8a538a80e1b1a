/** Rows with known classes, then a new one, then the rows near it. */
import {
  countList,
  fixed,
  html,
  legend,
  type Nearby,
  neighbourhood,
  palette,
  plain,
  scatter,
  star,
  starTag,
  stepper,
  table,
  tally,
  voteInWords,
  widget,
  withTally,
} from "../figure";

type Data = Nearby & { values: number[]; counts: number[]; reveal: boolean; standardized: boolean };

export default widget((data: Data) => {
  const classes = palette(data.classes);
  const [at] = data.queries;
  const vote = data.votes[data.votes.length - 1];
  const titles = ["What we know", "A new one arrives", ...(data.reveal ? ["Look near it"] : [])];
  const values = data.predictors.map((name, place) => [name, plain(data.values[place], 4)]);
  const placed = values.map((row, axis) => [...row, fixed([at.x, at.y][axis], 1)]);
  const given = () =>
    data.standardized
      ? table([starTag(at.name), "raw", "standardized"], placed)
      : table([starTag(at.name), "value"], values);
  const counts = data.classes.map((name, place) => ({ name, count: data.counts[place] }));
  const words = (step: number) => {
    if (step === 2) return [html`<p>The ${vote.k} nearest:</p>`, tally(classes, vote)];
    if (step === 1) {
      return [given(), html`<p><b>Which class is it? How did you decide?</b></p>`];
    }
    return [
      countList(classes, counts),
      data.standardized
        ? html`<small>On a standardized axis, 0 is the average and 1 is a typical gap from it.</small>`
        : null,
    ];
  };
  return {
    controls: { step: stepper(titles) },
    print: titles.map((_, step) => [{ step }]).slice(1),
    caption: ({ step }) => titles[step],
    draw(box) {
      const layout = withTally(box, classes, 400, 110);
      const key = legend(classes, layout.size, starTag(at.name));
      // Raw units are drawn as any plot would draw them, unless a distance is shown.
      const plot = scatter(
        key.size,
        data.axes,
        data.standardized || data.reveal ? "widen" : "stretch",
      );
      const r = data.points.length > 100 ? 3.5 : 7;
      plot.base(classes.cloud(data.points, r));
      const node = key.over(plot.node);
      return ({ step }) => {
        const near = neighbourhood(plot, classes, at, data.neighbours, vote.radius, r + 2);
        plot.over([[], star(at, 11), near][step]);
        return layout.show(node, ...words(step));
      };
    },
    summary: ({ step }) =>
      [
        `A scatter plot of ${data.predictors.join(" and ")}: ${counts.map(({ name, count }) => `${plain(count)} ${name}`).join(", ")}.`,
        `A star marks ${at.name}: ${values.map((pair) => pair.join(" ")).join(", ")}.`,
        voteInWords(classes, vote),
      ][step],
  };
});
