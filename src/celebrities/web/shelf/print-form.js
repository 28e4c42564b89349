import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { lists, t } from "../boot/words.js";
import { download } from "../parts/api.js";
import { button, select, toggle } from "../parts/controls.js";
import { rulesName } from "../parts/rules.js";
import { savedDecks } from "./saved-decks.js";

const order = {
  sheet: "cards",
  /** A box's number, or a saved deck's title. @type {number | string} */
  source: 1,
  oneSide: false,
  book: "celebrities",
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
};
let busy = false;

/** @param {Partial<Record<keyof typeof order, unknown>>} changes */
function amend(changes) {
  Object.assign(order, changes);
  redraw();
}

/** @param {"sheet" | "source" | "book" | "paper"} key @param {[string | number, string][]} options */
const field = (key, options) =>
  select(t(`tools.print_${key}`), order[key], options, (value) => amend({ [key]: value }));

/** @param {import("../protocol").RuleSet} [rules] those of the game in hand, if there is one */
export function printForm(rules) {
  const { sheet, source, oneSide, book, paper } = order;
  const print = async () => {
    const from =
      typeof source === "number"
        ? { box: source }
        : { cards: savedDecks.find((deck) => deck.title === source)?.cards };
    busy = true;
    redraw();
    await download(`${sheet}.pdf`, "print", {
      body: { sheet, paper, one_side: oneSide, rules: rules ?? book, ...from },
    });
    busy = false;
    redraw();
  };
  /** @type {[string | number, string][]} */
  const sources = lists().boxes.en.map((box) => [box, t(`tools.box_${box}`)]);
  for (const { title } of savedDecks) sources.push([title, title]);
  return [
    field(
      "sheet",
      lists().sheets.map((name) => [name, t(`tools.sheet_${name}`)]),
    ),
    ["cards", "booklet"].includes(sheet) && [
      field("source", sources),
      toggle(t("tools.one_side"), oneSide, (oneSide) => amend({ oneSide })),
    ],
    ["scoresheet", "rules"].includes(sheet) &&
      !rules &&
      field(
        "book",
        (lists().settings.base.choices ?? []).map((name) => [name, rulesName(`${name}`)]),
      ),
    field(
      "paper",
      lists().papers.map((name) => [name, t(`tools.paper_${name}`)]),
    ),
    sheet === "cards" && h("p.quiet", t("tools.duplex_help")),
    button(t(busy ? "play.one_moment" : "tools.download_pdf"), () => busy || print(), {
      look: "main",
      icon: "print",
    }),
  ];
}
