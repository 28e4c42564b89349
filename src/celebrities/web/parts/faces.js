// A player's face, drawn from a number. They are creatures in bright colours, so that none looks like anybody.
import { h } from "../boot/dom.js";
import { lists } from "../boot/words.js";

const SKINS = ["#ffc531", "#7fb0ff", "#ff9046", "#ff8fb8", "#c7a2ff", "#4fdcd0", "#8fdc5a", "#ff7d70"];
const HATS = ["#e8503a", "#3466ec", "#fffaf0", "#8a4fd8", "#1f9e6a"];
/** Filled, on a 48 × 48 grid in which the head is a circle from 11 to 45. */
const TOPS = [
  "M13 17L12 4l7 5 5-7 5 7 7-5-1 13c-7-4-15-4-22 0z",
  "M9 21C8 4 40 4 39 21c-9-5-21-5-30 0zM24 2a3 3 0 1 0 .1 0z",
  "M15 15L24 1l9 14c-6-3-12-3-18 0z",
  "M9 20L7 5l12 7zM39 20l2-15-12 7z",
  "M6 19h36v-5h-8V2H14v12H6z",
  "M24 11L13 4v13zM24 11l11-7v13z",
  "M8 24C0 20 5 10 11 11 11 2 21 1 24 6c3-5 13-4 13 5 6-1 11 9 3 13-5-11-27-11-32 0z",
  "M10 19C10 5 36 5 37 15l9 3-1 3c-12-5-24-4-35-2z",
  "M17 14l-2-9 6 4 3-8 3 8 6-4-2 9z",
  "M16 14C8 1 20-2 21 12zM32 14C40 1 28-2 27 12z",
];
/** A path that is stroked, one that is filled, and a tongue. */
const EYES = [
  ["M18 25v3M30 25v3"],
  ["M15 27q3-5 6 0M27 27q3-5 6 0"],
  ["M18 25v3M27 27q3-3 6 0"],
  ["M9 24h30", "M14 24h8v2a4 3.5 0 0 1-8 0zM26 24h8v2a4 3.5 0 0 1-8 0z"],
  ["M17 22a4.5 4.5 0 1 0 .1 0M31 22a4.5 4.5 0 1 0 .1 0M22 26h4M17 26.5h.1M31 26.5h.1"],
];
const GRIN = ["", "M17 34h14a7 7 0 0 1-14 0z", "M20.5 39q3.5-3 7 0-3.5 2.5-7 0z"];
const MOUTHS = [
  ["M18 35q6 6 12 0"],
  GRIN,
  ["M19 37q6 2 11-3"],
  ["M21 39q3 2 6 0", "M24 33c-4-3-6 3-9 1 2 4 7 3 9 1 2 2 7 3 9-1-3 2-5-4-9-1z"],
  ["M17 35q3.5 4 7 0 3.5 4 7 0"],
];
const [SHADES, MOUSTACHE] = [EYES[3], MOUTHS[3]];
/** A person's mouth, when something has happened. @type {Record<string, string[]>} */
const FEELINGS = { cheer: GRIN, despair: ["M18 39q6-6 12 0"] };
const MOST_IN_A_HUDDLE = 5;
/** A computer player's eyes and mouth. @type {Record<string, string>} */
const MOODS = {
  calm: "M18 23v4M30 23v4M19 34q5 3 10 0",
  think: "M20 21v3M32 21v3M17 34h.1M24 34h.1M31 34h.1",
  cheer: "M14 26l4-4 4 4M26 26l4-4 4 4M17 31h14q-7 10-14 0",
  despair: "M15 21l6 6M21 21l-6 6M27 21l6 6M33 21l-6 6M18 36q6-6 12 0",
};

/** @param {{ face?: number }} who @param {string} [mood] */
export function face({ face = 0 }, mood = "calm") {
  const computer = face >= lists().limits.faces;
  // The number's digits pick the parts, each from its own list.
  let left = Math.floor(face / SKINS.length) + (face % SKINS.length) * 163;
  /** @template T @param {T[]} parts */
  const pick = (parts) => {
    const part = parts[left % parts.length];
    left = Math.floor(left / parts.length);
    return part;
  };
  const skin = SKINS[face % SKINS.length];
  const [top, hat, eyes, own] = [pick(TOPS), pick(HATS), pick(EYES), pick(MOUTHS)];
  // Together, those two would be one dark blot.
  const mouth = FEELINGS[mood] ?? (eyes === SHADES && own === MOUSTACHE ? MOUTHS[2] : own);
  const parts = computer
    ? [
        h("path", { d: "M24 12V6M3 24v8M45 24v8" }),
        h("circle", { cx: 24, cy: 5, r: 3, fill: hat }),
        h("rect", { x: 7, y: 12, width: 34, height: 32, rx: 8, fill: skin }),
        h("rect", { x: 11, y: 16, width: 26, height: 24, rx: 5, fill: "#fffaf0" }),
        h("path", { d: MOODS[mood] }),
      ]
    : [
        h("circle", { cx: 24, cy: 28, r: 17, fill: skin }),
        h("path.blush", { d: "M13 33h.1M35 33h.1" }),
        h("path", { d: top, fill: hat }),
        [eyes, mouth].map(([d, solid, tongue]) => [
          d && h("path", { d }),
          solid && h("path.solid", { d: solid }),
          tongue && h("path", { d: tongue, fill: "#ff7d70", stroke: "none" }),
        ]),
      ];
  return h("svg.visage", { viewBox: "0 0 48 48", "aria-hidden": true, class: mood }, parts);
}

/** A team's faces, shoulder to shoulder. @param {number[]} faces @param {string} [mood] */
export const huddle = (faces, mood) =>
  h(
    "span.huddle",
    faces.slice(0, MOST_IN_A_HUDDLE).map((one) => face({ face: one }, mood)),
  );
