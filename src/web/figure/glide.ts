/** Shapes that glide to new places. Stack them over a plot whose axes or values change. */
import { easeCubicInOut } from "d3";
import type { Size } from "./definition";
import { svg } from "./markup";
import { type Shape, stamps } from "./stamps";

const MILLISECONDS = 800;

/** Each shape keeps its position in the list from one `move` to the next. */
export function glider({ width, height }: Size) {
  const node = svg`<svg class="glider" width=${width} height=${height} stroke="white" aria-hidden="true">`;
  let places: { x: number; y: number }[] = [];
  let frame = 0;

  function move(ends: Shape[]) {
    const still =
      places.length !== ends.length || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const starts = still ? ends : places;
    const drawn = stamps(ends.map((end, at) => ({ ...end, x: starts[at].x, y: starts[at].y })));
    node.replaceChildren(drawn.node);
    places = starts;
    const began = performance.now();
    const advance = () => {
      const done = Math.min(1, (performance.now() - began) / MILLISECONDS);
      const eased = easeCubicInOut(done);
      places = starts.map(({ x, y }, at) => ({
        x: x + eased * (ends[at].x - x),
        y: y + eased * (ends[at].y - y),
      }));
      drawn.put(places);
      if (done < 1) frame = requestAnimationFrame(advance);
    };
    cancelAnimationFrame(frame);
    if (!still) frame = requestAnimationFrame(advance);
  }
  return { node, move };
}
