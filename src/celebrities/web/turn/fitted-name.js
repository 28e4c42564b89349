// A card's name, in the largest type that fits. It is measured off the page, so a new card is laid out only once.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const LINE_HEIGHT = 1.05;
const face = { width: 0, height: 0 };
const faceWatcher = new ResizeObserver(([{ contentRect }]) => {
  if (!contentRect.width) return;
  Object.assign(face, { width: contentRect.width, height: contentRect.height });
  redraw();
});

/** For the element that the name has to fit. @param {HTMLElement} element */
export function watchFace(element) {
  faceWatcher.disconnect();
  faceWatcher.observe(element);
}

/** The largest type in which no word has to break. @param {string} name */
function fittedSize(name) {
  ruler.font = "800 100px Display, system-ui, sans-serif";
  const ems = (/** @type {string} */ text) => ruler.measureText(text).width / 98;
  // A line may also end after a hyphen, or after any character of a script without spaces.
  const words = (name.match(/[\u3040-\u9fff] ?|[^ \u3040-\u9fff-]*[ -]?/g) ?? []).map((word) => [
    ems(word.trim()),
    ems(word),
  ]);
  let size = Math.min(200, face.width / 2.5, face.width / Math.max(...words.map(([bare]) => bare)));
  for (; size > 14; size *= 0.96) {
    let [lines, used] = [1, 0];
    for (const [bare, spaced] of words) {
      if (used && (used + bare) * size > face.width) [lines, used] = [lines + 1, 0];
      used += spaced;
    }
    if (lines * LINE_HEIGHT * size <= face.height) break;
  }
  return `${Math.max(14, Math.floor(size))}px`;
}

/** @param {string} name */
export const fittedName = (name) =>
  h("p.name", { style: { "font-size": fittedSize(name) }, dir: "auto" }, name);
