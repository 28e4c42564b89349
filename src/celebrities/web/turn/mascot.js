// The star from the logo, acting out a round's rule.
import { h } from "../boot/dom.js";

const STAR = "M60 22l13 25 28 4-20 20 5 28-26-13-26 13 5-28-20-20 28-4z";
const SHADES = "M43 54h34v4a7 7 0 0 1-14 0h-6a7 7 0 0 1-14 0z";

/** @param {string} look @param {string} d */
const path = (look, d) => h(`path${look}`, { d });

/** The mouth, and what goes round the star. @type {Record<string, () => import("../boot/dom.js").Child>} */
const ACTS = {
  describe: () => [
    path(".solid.chatter", "M53 70h14a7 8 0 0 1-14 0z"),
    h("g.pop", path(".sheet-white", "M80 4h36v24H98l-9 8v-8h-9z"), path("", "M87 12h22M87 20h14")),
    h("g.pop.later", path(".sheet-white", "M4 12h32v22h-7v7l-8-7H4z"), path("", "M10 20h20M10 27h12")),
  ],
  "one-word": () => [
    path(".solid", "M60 69a4 5 0 1 0 .1 0z"),
    h("g.pop", path(".sheet-white", "M84 4h30v30H99l-9 8v-8h-6z"), path("", "M94 15l6-4v17")),
  ],
  mime: () => [
    path("", "M50 73h20M54 70v6M60 70v6M66 70v6"),
    path(".red", "M43 27c-2-14 30-20 35-6-8 5-24 8-35 6z"),
    h("g.wave", path(".sheet-white", "M9 52L4 36l4-1 3 7V29h4l1 12 3-10 4 1-2 13 5-3 2 3-8 9z")),
    h("g.wave.later", path(".sheet-white", "M111 52l5-16-4-1-3 7V29h-4l-1 12-3-10-4 1 2 13-5-3-2 3 8 9z")),
  ],
  statue: () => [
    path("", "M54 73h12"),
    path(".sheet-white", "M24 99h72v7h-6v8H30v-8h-6z"),
    h("g.pop", path(".sheet-white", "M100 14l3 8 8 3-8 3-3 8-3-8-8-3 8-3z")),
  ],
  draw: () => [
    path("", "M53 71q7 6 14-1"),
    path(".scribble", "M8 110q10-14 20 0t20 0 20 0 20 0"),
    h("g.wave", path(".red", "M94 100l3-13 12-34 9 3-12 34z")),
  ],
  custom: () => [
    path("", "M52 70q8 8 16 0"),
    h(
      "g.pop",
      path(".sheet-white", "M84 4h30v30H99l-9 8v-8h-6z"),
      path("", "M94 15c0-7 11-7 10 0-1 4-5 3-5 7M99 28h.1"),
    ),
  ],
};

/** @param {string} kind of round */
export const mascot = (kind) =>
  h(
    "svg.mascot",
    { key: kind, viewBox: "0 0 120 116", "aria-hidden": true, class: `acts-${kind}` },
    h("g.body", path(".star", STAR), path(".solid", SHADES), ACTS[kind]()),
  );
