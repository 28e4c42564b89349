// A rule set in the players' words.
import { h } from "../boot/dom.js";
import { start } from "../boot/page.js";
import { knows, t } from "../boot/words.js";
import { icon } from "./icons.js";

/** @import { Round, Rules } from "../protocol" */

/** @typedef {Record<"presets" | "categories" | "eras" | "sheets" | "papers", string[]> & { boxes: number[] }} Lists */

/** What there is to choose from, as the server has it. */
export const { lists } = /** @type {typeof start & { lists: Lists }} */ (start);
export const CATEGORIES = lists.categories;

/** A user's own deck may have categories of its own. @param {string} [category] */
export const categoryName = (category = "") =>
  CATEGORIES.includes(category) ? t(`rules.category_${category}`) : category;

/** @param {string} name */
export const rulesName = (name) => (knows(`rules.name_${name}`) ? t(`rules.name_${name}`) : name);

/** @param {Pick<Round, "kind"> & Partial<Round>} round @param {boolean} [typed] */
export const roundLine = ({ kind, wording }, typed) =>
  wording || t(typed && (kind === "mime" || kind === "statue") ? "play.line_emoji" : `rules.line_${kind}`);

/** @param {Round["passes"]} count */
export const passesLine = (count) =>
  count === "any" ? t("rules.passes_any") : t(count ? "rules.passes_some" : "rules.passes_none", { count });

/** @param {Round} round */
export const roundDetails = ({ passes, guesses, category_clue }) => [
  t(`rules.guesses_${guesses}`),
  passesLine(passes),
  ...(category_clue ? [t("rules.category_clue")] : []),
];

/** @param {Rules} rules */
export const fairPlay = (rules) => [
  ...rules.forbidden.map((kind) => t(`rules.forbidden_${kind}`)),
  t(`rules.answer_${rules.answer}`),
];

/** @param {Rules} [rules] those of the game in hand, if there is one */
export function howToPlay(rules) {
  /** @type {(Pick<Round, "kind"> & Partial<Round>)[]} */
  const rounds = rules?.rounds ?? [{ kind: "describe" }, { kind: "one-word" }, { kind: "mime" }];
  return [
    h("p", t("play.how_turn")),
    h("p", t("play.how_rounds")),
    h(
      "ol.how",
      rounds.map((round, index) =>
        h(
          "li",
          { class: `round-${round.kind}` },
          icon(round.kind),
          h(
            "div",
            h("strong", roundLine(round, rules?.typed)),
            h(
              "small",
              rules ? roundDetails(rules.rounds[index]).join(" ") : t("rules.round", { number: index + 1 }),
            ),
          ),
        ),
      ),
    ),
    h("p", t("play.how_winning")),
    rules && h("p.quiet", fairPlay(rules).join(" ")),
  ];
}
