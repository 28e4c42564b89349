import { h } from "../boot/dom.js";

/** Strokes on a 24 × 24 grid. @type {Record<string, string>} */
const ICONS = {
  describe: "M4 5h16v11h-8l-5 4v-4H4zM8 9h8M8 12.5h5",
  "one-word": "M4 5h16v11h-8l-5 4v-4H4zM10.5 9.5l2-1.5v5.5",
  mime: "M12 3a2 2 0 1 0 .1 0M4 6l4 4h8l4 3M12 10v5l-4 6M12 15l4 2v4",
  statue: "M12 2a2 2 0 1 0 .1 0M7 12l2-3h6l3-4M12 9v4l-2 5M12 13l2 5M6 18h12v4H6z",
  draw: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  custom: "M4 11l8-7 8 7v9H4zM10 20v-6h4v6",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  next: "M10 5l7 7-7 7",
  check: "M4 13l5 5L20 6",
  pass: "M4 6l6 6-6 6M13 6l6 6-6 6",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  idea: "M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4",
  cards: "M4 8h13v12H4zM8 4h13v12",
  phone: "M7 3h10v18H7zM11 17.5h2",
  computer: "M5 8h14v11H5zM12 8V4M9 12.5v1M15 12.5v1M2 12v3M22 12v3",
  offline: "M3 9a14 14 0 0 1 18 0M7 14a8 8 0 0 1 10 0M12 19h.1M4 3l16 18",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  people: "M9 5a3 3 0 1 0 .1 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  timer: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .1 0",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5",
  smile: "M12 3a9 9 0 1 0 .1 0M9 9.5v1M15 9.5v1M8 14c2 3 6 3 8 0",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  help: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.3M12 19h.1",
};

/** Filled shapes, in the order of the `team_…` words and `--team-…` colours. */
export const EMBLEMS = [
  "M12 2l3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z",
  "M14 2.5A9.7 9.7 0 1 0 21.5 15 8.2 8.2 0 0 1 14 2.5z",
  "M14 1L4 14h6l-1 9 11-14h-7z",
  "M12 21C-3 11 5-1 12 7c7-8 15 4 0 14z",
  "M3 19L2 6l6 5 4-8 4 8 6-5-1 13z",
  "M12 1l9 11-9 11-9-11z",
  "M12 1.5c3 5 7 9 7 13.5a7 7 0 0 1-14 0c0-4.5 4-8.5 7-13.5z",
  "M21 3c0 12-4 18-14 16l-3 3-2-2 3-3C3 7 9 3 21 3z",
  "M1 20L9 4l5 9 3-4 6 11z",
  "M12 2l9 3c0 9-3 14-9 17-6-3-9-8-9-17z",
  "M6 19a4.5 4.5 0 0 1-.5-9 6.5 6.5 0 0 1 12.5-1 5 5 0 0 1 0 10z",
  "M12 2c5 0 6 5 6 9l3 7H3l3-7c0-4 1-9 6-9zM9 19h6a3 3 0 0 1-6 0z",
  "M12 1l7 9h-3l6 8h-8v5h-4v-5H2l6-8H5z",
  "M4 2h17l-4 6 4 6H7v9H4z",
];

/** Made once, so that drawing a screen again skips them. */
const icons = Object.fromEntries(
  Object.entries(ICONS).map(([name, d]) => [
    name,
    h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d })),
  ]),
);

/** @param {string} name */
export const icon = (name) => icons[name];

/** @param {number} team */
export const teamColour = (team) => ({ "--team": `var(--team-${team % EMBLEMS.length})` });

/** @param {number} team */
export const emblem = (team) =>
  h(
    "svg.emblem",
    { viewBox: "-6 -6 36 36", style: teamColour(team), "aria-hidden": true },
    h("path", { d: EMBLEMS[team % EMBLEMS.length] }),
  );
