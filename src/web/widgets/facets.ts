/** One scatter plot, cut into panels in four ways. */
import {
  cached,
  chart,
  choice,
  INK,
  LINE,
  legend,
  Plot,
  type Point,
  palette,
  type Scene,
  sized,
  tick,
  widget,
} from "../figure";

type Row = Point & { group: string };
type Data = Omit<Scene, "points"> & { points: Row[]; label: string; by: string };

export default widget((data: Data) => {
  const { points, axes } = data;
  const classes = palette(data.classes);
  const across = Math.ceil(Math.sqrt(data.classes.length));
  const place = (row: Point) => data.classes.indexOf(row.label);
  const cuts: Record<string, { words: string; fx?(row: Row): unknown; fy?(row: Row): unknown }> = {
    Rows: { words: `a row for each ${data.by}`, fy: (row) => row.group },
    Columns: { words: `a column for each ${data.label}`, fx: (row) => row.label },
    Both: { words: `${data.by} by ${data.label}`, fx: (row) => row.label, fy: (row) => row.group },
    Wrapped: {
      words: `${data.label}, ${across} panels to a line`,
      fx: (row) => place(row) % across,
      fy: (row) => Math.floor(place(row) / across),
    },
  };
  const states = Object.keys(cuts).map((cut) => ({ cut }));
  return {
    controls: { cut: choice("Panels", Object.keys(cuts)) },
    steps: states,
    print: [states.slice(0, 2), states.slice(2)],
    caption: ({ cut }) => `${cut}: ${cuts[cut].words}`,
    draw(box) {
      const key = legend(classes, sized(box, 1.1));
      const draw = cached((cut: string) => {
        const { fx, fy } = cuts[cut];
        const title = (row: Row) =>
          [cut !== "Rows" && row.label, ["Rows", "Both"].includes(cut) && row.group]
            .filter(Boolean)
            .join(box.width > 800 ? ", " : "\n");
        const panels = [...new Map(points.map((row) => [title(row), row])).values()];
        const plot = chart(key.size, {
          x: { domain: axes.x, label: axes.xLabel, tickFormat: tick },
          y: { domain: axes.y, label: axes.yLabel, tickFormat: tick },
          fx: { axis: null, padding: 0.06 },
          fy: { axis: null, padding: 0.06 },
          marks: [
            Plot.frame({ stroke: LINE }),
            classes.cloud(points, box.width > 800 ? 4 : 2.5, 0.75, { fx, fy }),
            Plot.text(panels, {
              fx,
              fy,
              text: title,
              frameAnchor: "top-left",
              dx: 6,
              dy: 6,
              fill: INK,
              stroke: "white",
              fontWeight: 650,
              className: "panel-title",
            }),
          ],
        });
        return key.over(plot).cloneNode(true) as Element;
      });
      return ({ cut }) => draw(cut);
    },
    summary: ({ cut }) =>
      `${axes.yLabel} against ${axes.xLabel}, in panels on the same axes: ${cuts[cut].words}.`,
  };
});
