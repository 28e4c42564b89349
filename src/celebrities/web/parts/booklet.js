// Every name in the library. It never knows which are in a deck.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { language, lists, t } from "../boot/words.js";
import { fetchJson, latest } from "./api.js";
import { button, select, textField } from "./controls.js";
import { categoryName, packsOf } from "./rules.js";

const PAGE = 60;
const search = { q: "", category: "", from: 0, pack: "" };
const results = /** @type {typeof latest<{ cards: import("../protocol").CardView[], count: number }>} */ (
  latest
)();

/** @param {Partial<typeof search>} changes */
function look(changes) {
  Object.assign(search, { from: 0 }, changes);
  redraw();
}

/** @param {import("../protocol").DeckRules} [deck] that of the game in hand, if there is one */
export function booklet(deck) {
  const pack = search.pack || (deck ? packsOf(deck)[0] : "names");
  const lang = deck?.language ?? language;
  const path = `library?bios&${new URLSearchParams({ ...search, pack, language: lang, from: `${search.from}` })}`;
  const found = results(path, () => fetchJson(path));
  const turnTo = (/** @type {number} */ from) => () => {
    look({ from });
    document.querySelector(".booklet")?.scrollIntoView();
  };
  /** @type {[string, string][]} */
  const categories = lists().categories[pack].map((category) => [category, categoryName(category)]);
  /** @type {[string, string][]} */
  const packs = Object.keys(lists().categories).map((name) => [name, t(`rules.pack_${name}`)]);
  return [
    h(
      "div.pair.booklet",
      select(t("play.pack"), pack, packs, (pack) => look({ pack, category: "" })),
      select(t("play.category"), search.category, [["", t("play.any_category")], ...categories], (category) =>
        look({ category }),
      ),
    ),
    textField(t("play.search"), search.q, (q) => look({ q }), { type: "search" }),
    found && [
      h("p.quiet", { role: "status" }, t("play.cards", { count: found.count })),
      h(
        "ul.entries",
        found.cards.map((card) =>
          h(
            "li",
            h("strong", { lang }, card.picture, " ", card.name),
            h("small", categoryName(card.category)),
            h("p", { lang }, card.bio),
          ),
        ),
      ),
      h(
        "div.choices",
        search.from > 0 && button(t("play.back"), turnTo(search.from - PAGE), { icon: "back" }),
        search.from + PAGE < found.count &&
          button(t("play.more"), turnTo(search.from + PAGE), { icon: "next" }),
      ),
    ],
  ];
}
