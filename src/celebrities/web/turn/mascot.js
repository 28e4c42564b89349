// The star from the logo, acting out a round's rule.
import { h } from "../boot/dom.js";

const STAR =
  "M56 22q4-6 8 0l13 21 24 6q7 2 2 8L87 75l2 23q0 7-7 5L60 93l-22 10q-7 2-7-5l2-23-16-18q-5-6 2-8l24-6z";
const SHADES = "M43 54h34v4a7 7 0 0 1-14 0h-6a7 7 0 0 1-14 0z";

/** @param {string} look @param {string} d */
const path = (look, d) => h(`path${look}`, { d });

/**
 * Whatever moves is a drawing of its own, since moving a part of one lays it all out again on every frame.
 * @param {string} how @param {import("../boot/dom.js").Child[]} parts
 */
const layer = (how, ...parts) => h(`svg${how}`, { viewBox: "0 0 120 116" }, parts);

/** The mouth, and what goes round the star. @type {Record<string, () => import("../boot/dom.js").Part[]>} */
const ACTS = {
  describe: () => [
    layer(".chatter", path(".solid", "M53 70h14a7 8 0 0 1-14 0z")),
    layer(".pop", path(".sheet-white", "M80 4h36v24H98l-9 8v-8h-9z"), path("", "M87 12h22M87 20h14")),
    layer(".pop.later", path(".sheet-white", "M4 12h32v22h-7v7l-8-7H4z"), path("", "M10 20h20M10 27h12")),
  ],
  "one-word": () => [
    path(".solid", "M60 69a4 5 0 1 0 .1 0z"),
    layer(".pop", path(".sheet-white", "M84 4h30v30H99l-9 8v-8h-6z"), path("", "M94 15l6-4v17")),
  ],
  mime: () => [
    path("", "M50 73h20M54 70v6M60 70v6M66 70v6"),
    path(".red", "M40 37c-4-20 34-27 41-8-10 6-28 10-41 8zM58 18l-1-5"),
    layer(".wave", path(".sheet-white", "M9 52L4 36l4-1 3 7V29h4l1 12 3-10 4 1-2 13 5-3 2 3-8 9z")),
    layer(".wave.later", path(".sheet-white", "M111 52l5-16-4-1-3 7V29h-4l-1 12-3-10-4 1 2 13-5-3-2 3 8 9z")),
  ],
  statue: () => [
    path("", "M54 73h12"),
    path(".sheet-white", "M24 99h72v7h-6v8H30v-8h-6z"),
    layer(".pop", path(".sheet-white", "M100 14l3 8 8 3-8 3-3 8-3-8-8-3 8-3z")),
  ],
  draw: () => [
    path("", "M53 71q7 6 14-1"),
    path(".scribble", "M8 110q10-14 20 0t20 0 20 0 20 0"),
    layer(".wave", path(".red", "M94 100l3-13 12-34 9 3-12 34z")),
  ],
  cheer: () => [
    path(".solid", "M51 69h18a9 10 0 0 1-18 0z"),
    layer(
      ".wave",
      path("", "M92 12c-12-2-10 14 2 14M112 12c12-2 10 14-2 14"),
      path(".star", "M91 7h22v12c0 8-4 12-8 13v8h6v6H93v-6h6v-8c-4-1-8-5-8-13z"),
    ),
    layer(".pop", path(".sheet-white", "M20 12l3 8 8 3-8 3-3 8-3-8-8-3 8-3z")),
  ],
  custom: () => [
    path("", "M52 70q8 8 16 0"),
    layer(
      ".pop",
      path(".sheet-white", "M84 4h30v30H99l-9 8v-8h-6z"),
      path("", "M94 15c0-7 11-7 10 0-1 4-5 3-5 7M99 28h.1"),
    ),
  ],
};

/** @param {string} kind of round, or "cheer" */
export function mascot(kind) {
  const parts = ACTS[kind]();
  const still = parts.filter(({ spec }) => spec.startsWith("path"));
  return h(
    "div.mascot",
    { key: kind, "aria-hidden": true, class: `acts-${kind}` },
    layer("", path(".star", STAR), path(".solid", SHADES), path(".glint", "M47 59l3-2M67 59l3-2"), still),
    parts.filter((part) => !still.includes(part)),
  );
}
