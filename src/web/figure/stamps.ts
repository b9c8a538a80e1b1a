/** Many small shapes in a few paths, so that the page has little to style and to paint. */
import { create, group } from "d3";
import svgpath from "svgpath";
import { cached } from "./definition";

/** A shape's place is in pixels. */
export type Shape = { x: number; y: number; path: string; fill: string; stroke?: string };

// Shapes in one path don't show through each other, so they are dealt among several.
const LAYERS = 4;

/** An outline that is drawn from wherever the pen is. */
const relative = cached((path: string) =>
  svgpath(path).rel().round(2).toString().replace(/^M/, "m"),
);

/** Draws the shapes, with outlined ones on top. `put` moves each to the place at its position. */
export function stamps(shapes: Shape[]) {
  const layerOf = (at: number) => `${shapes[at].fill} ${shapes[at].stroke} ${at % LAYERS}`;
  const height = ([at]: number[]) => (shapes[at].stroke ? LAYERS : at % LAYERS);
  const layers = [...group(shapes.keys(), layerOf).values()].sort((a, b) => height(a) - height(b));
  const outlines = shapes.map(({ path }) => relative(path));
  const root = create("svg:g");
  const paths = root
    .selectAll("path")
    .data(layers)
    .join("path")
    .attr("fill", ([at]) => shapes[at].fill)
    .attr("stroke", ([at]) => shapes[at].stroke ?? null);
  function put(places: { x: number; y: number }[]) {
    const stamp = (at: number) =>
      `M${places[at].x.toFixed(2)},${places[at].y.toFixed(2)}${outlines[at]}`;
    paths.attr("d", (layer) => layer.map(stamp).join(""));
  }
  put(shapes);
  return { node: root.node() as SVGElement, put };
}
