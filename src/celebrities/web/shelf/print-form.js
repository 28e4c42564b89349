import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { language, lists, t } from "../boot/words.js";
import { download } from "../parts/api.js";
import { button, select, toggle } from "../parts/controls.js";
import { packsOf, rulesName } from "../parts/rules.js";
import { savedDecks } from "./saved-decks.js";
import { checkPrinting, leftOffPaper } from "./unprintable.js";

/** @import { DeckRules, RuleSet } from "../protocol" */

const PACKS = ["names", "words", "titles"];
const KEPT = "kept:";

const order = {
  sheet: "cards",
  /** A pack, or `KEPT` and a deck's title. */
  source: "names",
  box: 1,
  language,
  oneSide: false,
  book: "celebrities",
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
};
/** The game's settings that the order last started from. */
let followed = "";
let busy = false;

/** @param {Partial<Record<keyof typeof order, unknown>>} changes */
function amend(changes) {
  Object.assign(order, changes);
  redraw();
}

/** @param {"sheet" | "source" | "box" | "language" | "book" | "paper"} key @param {[string | number, string][]} options */
const field = (key, options) =>
  select(t(`tools.print_${key}`), order[key], options, (value) => amend({ [key]: value }));

/** @param {DeckRules} deck @param {string} [list] */
function follow(deck, list) {
  const listed = deck.sources.includes("imported") && savedDecks.some(({ title }) => title === list);
  const pack = packsOf(deck).find((one) => PACKS.includes(one)) ?? "words";
  const start = { source: listed ? KEPT + list : pack, box: deck.boxes[0] ?? 1, language: deck.language };
  if (followed === JSON.stringify(start)) return;
  followed = JSON.stringify(start);
  Object.assign(order, start);
}

/** @param {RuleSet} [rules] those of the game in hand, if there is one @param {string} [list] the title of its deck */
export function printForm(rules, list) {
  if (rules) follow(rules.deck, list);
  const boxes = lists().boxes[order.language];
  if (!boxes.includes(order.box)) order.box = boxes[0];
  const ofCards = ["cards", "booklet"].includes(order.sheet);
  const own = ofCards ? savedDecks.find(({ title }) => KEPT + title === order.source) : undefined;
  if (ofCards && !own && !PACKS.includes(order.source)) order.source = "names";
  const { sheet, source, box, oneSide, book, paper } = order;
  // A game's own rules say what is on its cards.
  const asksPack = ofCards || (!rules && sheet !== "scoresheet");
  const pack = asksPack && PACKS.includes(source) ? source : undefined;
  const print = async () => {
    busy = true;
    redraw();
    const cards = { cards: own?.cards, pack, box, card_language: order.language, one_side: oneSide };
    await download(`${sheet}.pdf`, "print", { body: { sheet, paper, rules: rules ?? book, ...cards } });
    busy = false;
    redraw();
  };
  /** @type {[string, string][]} */
  const sources = PACKS.map((pack) => [pack, t(`rules.pack_${pack}`)]);
  for (const { title } of savedDecks) sources.push([KEPT + title, title]);
  return [
    field(
      "sheet",
      lists().sheets.map((name) => [name, t(`tools.sheet_${name}`)]),
    ),
    asksPack && field("source", sources),
    ofCards && [
      own
        ? h(
            "div",
            { key: source, role: "status", mount: () => checkPrinting(own.cards) },
            leftOffPaper(own.cards),
          )
        : h(
            "div.stack",
            field("language", Object.entries(lists().languages)),
            source === "names" &&
              field(
                "box",
                boxes.map((box) => [box, t(`tools.box_${box}`)]),
              ),
          ),
      toggle(t(source === "names" || own ? "tools.one_side" : "tools.one_side_cards"), oneSide, (oneSide) =>
        amend({ oneSide }),
      ),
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
