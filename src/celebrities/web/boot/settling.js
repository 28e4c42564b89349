// A tap must land on something that the player saw. So a control takes none for a moment after it has appeared,
// moved, changed its meaning or been tapped. Every screen gets this from being drawn, and does nothing for it.
//
// `data-quick` marks a control that is meant to be tapped in quick succession, and `data-about` gives the meaning
// of one whose label does not.

/** Longer than a slow double tap, and shorter than it takes to read a new label. */
const SETTLE_MS = 500;
const CONTROLS = "button, a, summary, select, label.toggle, label.button, dialog";

/** Multiplies every pause that is there for people's sake. */
export const tempo = Number(getComputedStyle(document.documentElement).getPropertyValue("--tempo") || 1);

/** @typedef {{ meaning: string, page: number[], screen: number[] }} Sighting */
/** @type {Map<HTMLElement, Sighting>} */
let seen = new Map();
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {HTMLElement} control */
function unsettle(control) {
  if (!tempo) return;
  control.dataset.settling = "";
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => delete control.dataset.settling, SETTLE_MS * tempo),
  );
}

/** Where it is laid out, which neither scrolling nor an animation changes. @param {HTMLElement} control */
function placeOnPage(control) {
  let [x, y] = [0, 0];
  for (let at = control; at; at = /** @type {HTMLElement} */ (at.offsetParent))
    [x, y] = [x + at.offsetLeft, y + at.offsetTop];
  return [x, y];
}

export function survey() {
  const before = seen;
  const dialog = document.querySelector("dialog");
  seen = new Map();
  for (const control of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(CONTROLS))) {
    if (dialog?.contains(control) === false || control.closest("details:not([open]) > :not(summary)"))
      continue;
    const { x, y, width, height } = control.getBoundingClientRect();
    const label = control.matches("select, dialog") ? "" : control.textContent;
    const meaning = `${label} ${control.getAttribute("aria-label")} ${control.dataset.about} ${control.matches(":disabled")}`;
    const now = { meaning, page: placeOnPage(control), screen: [x, y] };
    const was = before.get(control);
    const far = (/** @type {number[]} */ [x1, y1], /** @type {number[]} */ [x2, y2]) =>
      Math.abs(x1 - x2) > width / 3 || Math.abs(y1 - y2) > height / 3;
    // Scrolling moves most controls on the screen, and a sticky one on the page, but never one in both.
    if (was?.meaning !== meaning || (far(was.page, now.page) && far(was.screen, now.screen)))
      unsettle(control);
    seen.set(control, now);
  }
}

/** The style sheet keeps fingers off a settling control. This also stops a key, and a touch on a backdrop. */
addEventListener(
  "click",
  (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const control = /** @type {HTMLElement | null} */ (target.closest(CONTROLS));
    // Enter in a field submits its form by way of a click, and what was typed was certainly meant.
    const typed = !event.detail && document.activeElement?.matches("input:not([type=checkbox])");
    if (!control || typed || (control.tagName === "DIALOG" && control !== target)) return;
    if ("settling" in control.dataset) {
      event.preventDefault();
      event.stopPropagation();
    } else if (!("quick" in control.dataset)) setTimeout(unsettle, 0, control);
  },
  true,
);

// Pictures, fonts, the keyboard and folding panels move things without a drawing.
addEventListener("toggle", survey, true);
new ResizeObserver(survey).observe(document.body);
