/** What `df.plot.scatter`, `line`, `bar` and `hist` draw. */
import {
  chart,
  columnPalette,
  html,
  legend,
  type Place,
  Plot,
  type Point,
  palette,
  plain,
  type Range,
  type Size,
  scatter,
  sized,
  star,
  tick,
  widget,
} from "../figure";

type Data = {
  kind: "scatter" | "line" | "bar" | "hist";
  marks: (Point & { x2: number })[];
  classes: string[];
  xlabel: string;
  ylabel: string;
  title?: string;
  equal: boolean;
  /** A new observation, for a scatter plot. */
  star?: Place;
  ranges: { x: Range; y: Range };
};

const NAMES = {
  scatter: "A scatter plot",
  line: "A line chart",
  bar: "A bar chart",
  hist: "A histogram",
};

export default widget((data: Data) => {
  const { kind, marks, xlabel, ylabel, title } = data;
  const looks = kind === "bar" || kind === "hist" ? columnPalette : palette;
  const classes = looks(data.classes);
  const several = data.classes.length > 1;
  const colour = { value: (row: Point) => classes.colour(row.label), scale: null };
  const names = [...new Set(marks.map(({ x }) => x))];
  const y = { label: ylabel || null, grid: true, nice: true, tickFormat: tick };

  /** An axis of names, with only as many labelled as fit. */
  function named(size: Size) {
    const letters = Math.min(16, Math.max(...names.map((name) => String(name).length)));
    const room = (size.width - 74) / names.length;
    const slanted = room < letters * 8.5;
    const ticks = names.filter((_, place) => place % Math.ceil(22 / room) === 0);
    const tickFormat = (name: string) => (name.length > 16 ? `${name.slice(0, 15)}…` : name);
    const marginBottom = slanted ? 48 + letters * 6 : 48;
    const axis = {
      domain: names,
      ticks,
      tickFormat,
      tickRotate: slanted ? -45 : 0,
      label: xlabel || null,
      labelOffset: marginBottom - 4,
    };
    return { axis, marginBottom };
  }
  // There is no year 2007.5, and no K of 1.5.
  const counted =
    kind === "line" &&
    names.every(Number.isInteger) &&
    Math.max(...names) - Math.min(...names) <= 10;
  const numeric = { label: xlabel || null, tickFormat: tick, ticks: counted ? names : undefined };

  const kinds = {
    scatter(size: Size) {
      const plot = scatter(
        size,
        { xLabel: xlabel, yLabel: ylabel, ...data.ranges },
        data.equal ? "widen" : "stretch",
      );
      plot.base(
        classes.cloud(marks, marks.length > 100 ? 3.5 : 6),
        data.star && star(data.star, 11),
      );
      return plot.node;
    },
    line(size: Size) {
      const { axis, marginBottom } =
        typeof names[0] === "string" ? named(size) : { axis: null, marginBottom: 48 };
      const lines = Plot.line(marks, {
        x: "x",
        y: "y",
        z: "label",
        stroke: colour,
        strokeWidth: 2.5,
        className: "lines",
      });
      const dots = names.length <= 60 ? classes.dots(marks, { fillOpacity: 1 }) : null;
      return chart(size, {
        marginBottom,
        x: axis ? { ...axis, type: "point" } : numeric,
        y,
        marks: [lines, dots],
      });
    },
    bar(size: Size) {
      const { axis, marginBottom } = named(size);
      const bars = Plot.barY(marks, {
        fx: "x",
        x: "label",
        y: "y",
        fill: colour,
        className: "bars",
      });
      const x = { type: "band", axis: null, domain: data.classes } as const;
      return chart(size, {
        marginBottom,
        fx: { ...axis, type: "band", axis: "bottom", labelAnchor: "center" },
        x,
        y,
        marks: [bars],
      });
    },
    hist(size: Size) {
      const look = {
        fill: colour,
        fillOpacity: several ? 0.55 : 1,
        stroke: "white",
        className: "bars",
      };
      return chart(size, {
        x: numeric,
        y,
        marks: [Plot.rect(marks, { x1: "x", x2: "x2", y1: 0, y2: "y", ...look })],
      });
    },
  };
  return {
    draw(box) {
      const size = sized(box);
      // The top line is kept for the title and the download link.
      const key = legend(looks(several ? data.classes : []), {
        ...size,
        width: Math.min(size.width, 900),
        height: size.height - 32,
      });
      const node = html`<div><div class="state-caption" style="padding-right: 56px">${title}</div>${key.over(kinds[kind](key.size))}</div>`;
      return () => node;
    },
    summary() {
      const few = kind === "bar" && marks.length <= 12;
      const detail = few
        ? marks.map((row) => `${row.x} ${row.y === null ? "missing" : plain(row.y)}`)
        : several
          ? data.classes
          : [];
      const axes = [ylabel, xlabel].filter(Boolean).join(" against ");
      return `${NAMES[kind]}${axes && ` of ${axes}`}${detail.length ? `: ${detail.join(", ")}` : ""}.`;
    },
  };
});
