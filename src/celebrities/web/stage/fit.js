// Nobody scrolls a television. Each `.fits` box gets the largest `--big` at which neither it nor a `.cell` in it
// spills. If none will do, it is marked `data-tight`, which drops a detail, and is tried again.

const [SMALLEST, SMALLEST_WHEN_TIGHT, HALVINGS] = [0.35, 0.2, 4];
/** Tall figures overhang their line by a little. */
const SLACK_PX = 3;
/** What each box held when it was last fitted. @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

/** @param {HTMLElement} box */
function shrink(box) {
  const parts = [box, ...box.querySelectorAll(".cell")];
  const fitsAt = (/** @type {number} */ size) => {
    box.style.setProperty("--big", `${size}`);
    return parts.every(
      (part) =>
        part.scrollHeight <= part.clientHeight + SLACK_PX && part.scrollWidth <= part.clientWidth + SLACK_PX,
    );
  };
  box.toggleAttribute("data-tight", false);
  if (fitsAt(1)) return;
  const tight = box.toggleAttribute("data-tight", !fitsAt(SMALLEST));
  if (tight && fitsAt(1)) return;
  let [low, high] = [tight ? SMALLEST_WHEN_TIGHT : SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    [low, high] = fitsAt(middle) ? [middle, high] : [low, middle];
  }
  box.style.setProperty("--big", `${low}`);
}

let frame = 0;

/** Once before the next paint, however many messages have come since the last. */
export function fit() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(fitAll);
}

function fitAll() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".stage .fits"))) {
    const now = `${box.textContent} ${box.clientWidth} ${box.clientHeight} ${document.fonts.status}`;
    if (fitted.get(box) === now) continue;
    fitted.set(box, now);
    // Only the layout counts, and not where an animation has put something for the moment.
    box.toggleAttribute("data-measuring", true);
    shrink(box);
    box.toggleAttribute("data-measuring", false);
  }
}
