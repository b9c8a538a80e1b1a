/** A widget on paper: the states that make its point, with no controls. */

import { range } from "d3";
import type { Box, State } from "./definition";
import { failure, footnote, shorter } from "./frame";
import { html } from "./markup";
import type { WidgetValue } from "./schema";
import { type Loaded, load, matches } from "./value";

const CAPTION = 32;
const GAP = 24;
const NARROWEST = 260;

/** One element for each page. A state that the reader chose gets a page of its own. */
export function printWidget(value: WidgetValue, box: Box, state?: State): HTMLElement[] {
  try {
    const loaded = load(value);
    const { pages, steps, initial } = loaded;
    const own = loaded.changed(initial, state);
    const taught = [...pages.flat(), ...steps.map((step) => loaded.changed(initial, step))];
    const all = taught.some((each) => matches(own, each)) ? pages : [...pages, [own]];
    // States that would be squeezed side by side go on further pages.
    const across = Math.max(1, Math.floor((box.width + GAP) / (NARROWEST + GAP)));
    return all
      .flatMap((states) =>
        range(0, states.length, across).map((at) => states.slice(at, at + across)),
      )
      .map((states) => page(value.name, loaded, states, box));
  } catch (error) {
    return [failure(value, error)];
  }
}

function page(name: string, loaded: Loaded, states: State[], box: Box): HTMLElement {
  const { figure, shown } = loaded;
  const note = footnote(loaded, box);
  const width = Math.floor((box.width + GAP) / states.length - GAP);
  const panels = states.map((state) => {
    const caption =
      figure.caption?.(state) ??
      shown.map(([key, control]) => control.describe(state[key])).join(" · ");
    const room = shorter({ ...box, width }, note.height + (caption ? CAPTION : 0));
    return html`<div style=${{ width: `${width}px` }}>
      ${caption ? html`<div class="state-caption">${caption}</div>` : null}
      <div class="stage" role="img" aria-label=${figure.summary(state)}>
        ${figure.draw(room, () => {})(state)}</div></div>`;
  });
  return html`<div class="widget printed" data-widget=${name} style=${{ width: `${box.width}px` }}>
    <div class="states">${panels}</div>${note.node}</div>`;
}
