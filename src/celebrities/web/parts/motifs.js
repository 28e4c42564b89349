// Each category's colour and motif, for the top of a card.
import { h } from "../boot/dom.js";
import { icon } from "./icons.js";
import { categoryName } from "./rules.js";

/** A colour that white text can be read on, and strokes on a 24 × 24 grid. @type {Record<string, string[]>} */
const MOTIFS = {
  Artist: ["#b4236f", "M12 3C2 3 0 19 11 21c4 0 0-5 4-5 8 1 8-13-3-13zM8 10h.1M12 7h.1M16 10h.1"],
  Contemporary: ["#0b6b8a", "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-6 6-6 12 0 18 6-6 6-12 0-18"],
  Entertainer: ["#c2301d", "M5 4h14v8a7 8 0 0 1-14 0zM9 9h.1M15 9h.1M9 14c2 2 4 2 6 0"],
  Fictional: ["#6a35b5", "M4 20L14 10M17 3v8M13 7h8M7 5v2M19 15v2"],
  Historical: ["#7a5218", "M3 9l9-5 9 5zM6 12v6M12 12v6M18 12v6M3 21h18"],
  Musician: ["#2149ba", "M9 18V6l11-2v12M9 18a2.5 2.5 0 1 1 0-.1M20 16a2.5 2.5 0 1 1 0-.1"],
  Sports: ["#1c7230", "M12 10a5 5 0 1 0 .1 0M9 11L6 3h4l2 5 2-5h4l-3 8"],
  Writer: ["#4a4166", "M4 21L14 9M7 16C6 8 13 3 21 3c-1 8-6 14-14 13"],
  Animal: ["#7a5218", "M12 12c-7 6-5 9 0 7 5 2 7-1 0-7zM5 10v1M9 5v2M15 5v2M19 10v1"],
  Food: ["#c2301d", "M12 8C3 3 1 20 12 20S21 3 12 8zM12 8c0-3 1-4 3-5"],
  Thing: ["#0b6b8a", "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9"],
  Job: ["#4a4166", "M3 8h18v12H3zM9 8V4h6v4M3 13h18"],
  Place: ["#1c7230", "M12 21C-2 6 9 3 12 3s14 3 0 18zM12 8a2 2 0 1 0 .1 0"],
  Action: ["#b4236f", "M13 2L5 14h6l-1 8 9-13h-6z"],
  Film: ["#c2301d", "M4 10h16v10H4zM4 10l-.5-3 16-4 .5 3z"],
  Series: ["#0b6b8a", "M3 8h18v12H3zM8 3l4 5 4-5"],
  Book: ["#7a5218", "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14"],
  Song: ["#2149ba", "M12 3a9 9 0 1 0 .1 0M12 10a2 2 0 1 0 .1 0"],
  Game: ["#1c7230", "M4 4h16v16H4zM8 8h.1M12 12h.1M16 16h.1"],
};

/** @param {string} category */
const motifOf = (category) => (Object.hasOwn(MOTIFS, category) ? MOTIFS[category] : []);

/** The style of a card in a category. @param {string} category */
export const tinted = (category) => ({ "--band": motifOf(category)[0] ?? "" });

/** The band across the top of a card. @param {string} category @param {import("../boot/dom.js").Child} [more] */
export function band(category, more) {
  const [, d] = motifOf(category);
  const motif = d
    ? h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }))
    : icon("cards");
  return h("p.band", motif, h("span", categoryName(category)), more);
}
