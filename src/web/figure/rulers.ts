/** The same rows on more than one ruler, gliding from one to the next. */
import type { Axes } from "./chart";
import { INK, type Palette, type Point } from "./classes";
import { type Neighbour, type Place, STAR, starPath } from "./neighbours";
import type { Shape } from "./stamps";
import type { Vote } from "./tally";

export type OnRuler<Row> = (Row & { ruler: string })[];
export type Rulers = {
  name: string;
  classes: string[];
  axes: Record<string, Axes>;
  points: OnRuler<Point & { row: number }>;
  stars: OnRuler<Place>;
  neighbours: OnRuler<Neighbour>;
  votes: OnRuler<Vote>;
};

export const on = <Row>(ruler: string, rows: OnRuler<Row>) =>
  rows.filter((row) => row.ruler === ruler);

/** Shapes for a glider: the rows, with the star's neighbours outlined, and last the star. */
export function shapesOn(
  ruler: string,
  data: Rulers,
  classes: Palette,
  pixels: (at: Place, row?: number) => Place,
): Shape[] {
  const near = new Set(on(ruler, data.neighbours).map(({ row }) => row));
  const points = on(ruler, data.points);
  const r = points.length > 100 ? 3 : 6.5;
  const paths = new Map(classes.names.map((name) => [name, classes.path(name, r)]));
  const dots = points.map((point, place) => ({
    ...pixels(point, place),
    path: near.has(point.row) ? classes.path(point.label, r + 2) : (paths.get(point.label) ?? ""),
    fill: classes.colour(point.label),
    stroke: near.has(point.row) ? INK : undefined,
  }));
  return [...dots, { ...pixels(on(ruler, data.stars)[0]), path: starPath(9), ...STAR }];
}
