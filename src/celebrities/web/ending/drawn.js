// A drawing, from the numbers that it is sent as.
import { h } from "../boot/dom.js";
import { lists } from "../boot/words.js";

/** A pair of these comes before each stroke. */
export const LIFT = -1;

/** @param {number[]} points @param {string} label */
export function drawn(points, label) {
  let d = "";
  for (let at = 0; at + 1 < points.length; at += 2) {
    const [x, y] = [points[at], points[at + 1]];
    // A stroke starts with a line of no length, so that a tap leaves a dot.
    if (x !== LIFT) d += !d || points[at - 1] === LIFT ? `M${x} ${y}h0` : `L${x} ${y}`;
  }
  const size = lists().limits.canvas;
  return h(
    "svg.drawn",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label },
    h("rect", { width: size, height: size, rx: 16 }),
    h("path", { d }),
  );
}
