/** Several plots in one box: in a row if it is wide, and otherwise one under another. */
import type { Box, Size } from "./definition";
import { isWide, showOnly } from "./layout";
import { html } from "./markup";
import "./panes.css";

const GAP = 24;
const HEADING = 30;

/** Equal panes, each of `size` under a one-line heading. */
export function panes(box: Box, count: number) {
  const across = isWide(box) ? count : box.height === null ? 1 : Math.ceil(count / 2);
  const down = Math.ceil(count / across);
  const width = Math.floor((box.width + GAP) / across - GAP);
  const tall = box.height === null ? 330 : Math.floor(box.height / down);
  const size: Size = { width, height: tall - HEADING };
  const parts = Array.from({ length: count }, () => [html`<div class="heading">`, html`<div>`]);
  const node = html`<div class=${width < 420 ? "panes small" : "panes"}
    style=${{ gridTemplateColumns: `repeat(${across}, ${width}px)` }}>
    ${parts.map((part) => html`<div>${part}</div>`)}</div>`;
  return {
    size,
    /** Shows each pane's heading and plot, and returns the whole. */
    show(...contents: [heading: Node | string, plot: Element][]) {
      contents.forEach(([words, plot], place) => {
        const [heading, body] = parts[place];
        heading.replaceChildren(words);
        showOnly(body, plot);
      });
      return node;
    },
  };
}
