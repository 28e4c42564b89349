import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { download } from "../parts/api.js";
import { button, select } from "../parts/controls.js";
import { rulesName } from "../parts/rules.js";
import { savedDecks } from "./saved-decks.js";

const order = {
  sheet: "cards",
  /** A box's number, or a saved deck's title. @type {number | string} */
  source: 1,
  book: "celebrities",
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
};
let busy = false;

/** @param {keyof typeof order} key @param {[string | number, string][]} options */
const field = (key, options) =>
  select(t(`tools.print_${key}`), order[key], options, (value) => {
    Object.assign(order, { [key]: value });
    redraw();
  });

/** @param {string} key @param {string[]} values @returns {[string, string][]} */
const worded = (key, values) => values.map((value) => [value, t(`tools.${key}_${value}`)]);

/** @param {import("../protocol").Rules} [rules] those of the game in hand, if there is one */
export function printForm(rules) {
  const { sheet, source, book, paper } = order;
  const print = async () => {
    const from =
      typeof source === "number"
        ? { box: source }
        : { cards: savedDecks.find((deck) => deck.title === source)?.cards };
    busy = true;
    redraw();
    await download(`${sheet}.pdf`, "print", { body: { sheet, paper, rules: rules ?? book, ...from } });
    busy = false;
    redraw();
  };
  /** @type {[string | number, string][]} */
  const sources = [1, 2, 3].map((number) => [number, t("tools.box", { number })]);
  for (const { title } of savedDecks) sources.push([title, title]);
  return [
    field("sheet", worded("sheet", ["cards", "blanks", "booklet", "scoresheet", "rules"])),
    ["cards", "booklet"].includes(sheet) && field("source", sources),
    ["scoresheet", "rules"].includes(sheet) &&
      !rules &&
      field(
        "book",
        ["celebrities", "times-up", "fishbowl", "draft"].map((name) => [name, rulesName(name)]),
      ),
    field("paper", worded("paper", ["a4", "letter"])),
    sheet === "cards" && h("p.quiet", t("tools.duplex_help")),
    button(t(busy ? "play.one_moment" : "tools.download_pdf"), () => busy || print(), {
      look: "main",
      icon: "print",
    }),
  ];
}
