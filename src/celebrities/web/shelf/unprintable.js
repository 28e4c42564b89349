// Which cards the printer's font can't set. The server is asked about characters, so a long deck costs no more.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { listed, t } from "../boot/words.js";
import { fetchJson } from "../parts/api.js";

/** @import { OwnCard } from "../protocol" */

const BEYOND_LATIN = /[^ -ÿ]/gu;
const MOST_NAMED = 10;
/** Whether the font lacks it, for each character that has been asked about. @type {Map<string, boolean>} */
const lacks = new Map();

/** @param {string} [text] */
const unusual = (text = "") => text.normalize().match(BEYOND_LATIN) ?? [];

/** The first character that can't be printed, as far as is known. @param {string} [text] */
export const unprintableIn = (text) => unusual(text).find((character) => lacks.get(character));

/** @param {OwnCard[]} cards */
export async function checkPrinting(cards) {
  const used = new Set(
    cards.flatMap(({ name, category = "", bio = "" }) => unusual(`${name} ${category} ${bio}`)),
  );
  const asked = [...used].filter((character) => !lacks.has(character));
  if (!asked.length) return;
  try {
    const { unprintable } = await fetchJson("print/check", { body: { text: asked.join(" ") } });
    for (const character of asked) lacks.set(character, unprintable.includes(character));
    redraw();
  } catch {
    // Without a server there is no printing to warn about.
  }
}

/** Names the cards that a print would leave out. @param {OwnCard[]} cards */
export function leftOffPaper(cards) {
  if (![...lacks.values()].includes(true)) return null;
  const names = cards.map(({ name }) => name).filter(unprintableIn);
  const named = names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(", ")}…` : listed(names);
  return names.length > 0 && h("p.notice", t("tools.unprintable", { count: names.length, names: named }));
}
