// The one screen that is showing, and how to have it drawn again.
import { draw } from "./dom.js";
import { survey } from "./settling.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * `pocket` is there where the game runs in this browser, with no server.
 * @type {{ words: Record<string, any>, problem: string,
 *   pocket?: { words: Record<string, object>, release: string, program: string } }}
 */
export const start = JSON.parse(byId("start").textContent ?? "");

/** A file host has only the one page, so there the place follows a question mark. @param {string} place */
export const address = (place) => (start.pocket ? `./${place && `?${place}`}` : `/${place}`);

/** Such as "timer" or "g/CODE", and "" at home. */
export const here = () => (start.pocket ? location.search : location.pathname).slice(1);

/** @type {() => import("./dom.js").Child} */
let screen = () => null;
let due = false;

let isLast = false;

/** A `last` screen stays, whatever was still loading. @param {typeof screen} next @param {boolean} [last] */
export function show(next, last = false) {
  if (isLast) return;
  [screen, isLast] = [next, last];
  redraw();
}

/** Draws before the browser next paints, however often it is asked. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const before = document.querySelector("main");
    draw(byId("app"), screen());
    const main = document.querySelector("main");
    if (main !== before) arrive(main);
    survey();
  });
}

/** @param {HTMLElement | null} main */
function arrive(main) {
  scrollTo(0, 0);
  /** @type {HTMLElement | null | undefined} */
  const first = main?.querySelector("[data-first]") ?? main?.querySelector("h1");
  if (first?.tagName === "H1") first.tabIndex = -1;
  first?.focus({ preventScroll: true });
}

/** For work that the next frame must not wait for. A hidden page has no frames. @param {() => void} work */
export const afterPaint = (work) =>
  document.hidden ? work() : requestAnimationFrame(() => setTimeout(work));

/** Says something to a screen reader only. @param {string} text */
export function announce(text) {
  byId("announcer").replaceChildren(text);
}

/** @param {string} path from the client's root */
export const asset = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} rel @param {string} path */
function addLink(rel, path) {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel, href: asset(path), onload, onerror }),
    );
  });
}

/** @param {"play" | "stage"} sheet */
export const addStyles = (sheet) => addLink("stylesheet", `code/${sheet}.css`);

/** Asks for them side by side, and not as each import is found. @param {string[]} bundles see `scripts/bundle.mjs` */
export function preload(...bundles) {
  for (const name of bundles) addLink("modulepreload", `code/${name}.js`).catch(() => {});
}

/** Hands over to `retry.js`. @param {unknown} error */
export function loadAgain(error) {
  console.error(error);
  dispatchEvent(new Event("notloaded"));
}
