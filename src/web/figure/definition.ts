/** What a widget's file exports. */
import type { Control } from "./controls";

export type Value = string | number | boolean;
export type State = Record<string, Value>;
/** CSS pixels to fill and never exceed. On a phone, any height will do. */
export type Box = { width: number; height: number | null };
/** Pixels. If `flowing`, the height is only a suggestion. */
export type Size = { width: number; height: number; flowing?: boolean };

export interface Figure<S> {
  /** One for each entry of the state. */
  controls?: { [Key in keyof S]: Control<S[Key]> };
  /** The states that a clicker walks through, from the first. Default: a stepper's steps. */
  steps?: Partial<S>[];
  /** The printed pages, each with its states side by side. Default: a page for each step. */
  print?: Partial<S>[][];
  /** The heading of a printed state. Default: what the controls read. */
  caption?(state: S): string;
  /**
   * Draws what holds still, and returns the function that shows a state. If that returns the
   * same element each time, the element stays in the page. `set` changes the state.
   */
  draw(box: Box, set: (change: Partial<S>) => void): (state: S) => Element;
  /** What the figure shows, in a sentence or two. */
  summary(state: S): string;
}

/** A Python `Widget`'s tables, as lists of rows, and its settings, all by name. */
export type Definition = (data: never) => Figure<State>;

/** Declares a widget. The state's type is inferred from the controls. */
export function widget<Data, S extends State>(define: (data: Data) => Figure<S>): Definition {
  return define as unknown as Definition;
}

/** States shared evenly among printed pages, with at most so many to a page. */
export function inPages<S>(states: S[], most = 3): S[][] {
  const pages = Math.ceil(states.length / most);
  const across = Math.ceil(states.length / pages);
  return Array.from({ length: pages }, (_, page) =>
    states.slice(page * across, (page + 1) * across),
  );
}

/** A function that works out its answer once for each argument, such as a state's drawing. */
export function cached<Key, Result>(make: (key: Key) => Result): (key: Key) => Result {
  const made = new Map<Key, Result>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Result;
  };
}
