// Every name in the library. It never knows which are in a deck.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { fetchJson, latest } from "./api.js";
import { button, select, textField } from "./controls.js";
import { CATEGORIES, categoryName } from "./rules.js";

const PAGE = 60;
const search = { q: "", category: "", from: 0 };
const results = /** @type {typeof latest<{ cards: import("../protocol").Card[], count: number }>} */ (
  latest
)();

/** @param {Partial<typeof search>} changes */
function look(changes) {
  Object.assign(search, { from: 0 }, changes);
  redraw();
}

export function booklet() {
  const path = `library?bios&${new URLSearchParams({ ...search, from: `${search.from}` })}`;
  const found = results(path, () => fetchJson(path));
  const turnTo = (/** @type {number} */ from) => () => {
    look({ from });
    document.querySelector(".booklet")?.scrollIntoView();
  };
  /** @type {[string, string][]} */
  const categories = CATEGORIES.map((category) => [category, categoryName(category)]);
  return [
    h(
      "div.pair.booklet",
      textField(t("play.search"), search.q, (q) => look({ q }), { type: "search" }),
      select(t("play.category"), search.category, [["", t("play.any_category")], ...categories], (category) =>
        look({ category }),
      ),
    ),
    found && [
      h("p.quiet", { role: "status" }, t("play.names", { count: found.count })),
      h(
        "ul.entries",
        found.cards.map((card) =>
          h(
            "li",
            h("strong", card.name),
            h("small", categoryName(card.category)),
            h("p", { lang: "en" }, card.bio),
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
