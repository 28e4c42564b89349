// A rule set in the players' words.
import { h } from "../boot/dom.js";
import { knows, t } from "../boot/words.js";
import { icon } from "./icons.js";

/** @import { Round, Rules } from "../protocol" */

export const CATEGORIES = [
  "Artist",
  "Contemporary",
  "Entertainer",
  "Fictional",
  "Historical",
  "Musician",
  "Sports",
  "Writer",
];

/** A user's own deck may have categories of its own. @param {string} [category] */
export const categoryName = (category = "") =>
  knows(`rules.category_${category}`) && CATEGORIES.includes(category)
    ? t(`rules.category_${category}`)
    : category;

/** @param {string} name */
export const rulesName = (name) => (knows(`rules.name_${name}`) ? t(`rules.name_${name}`) : name);

/** @param {Pick<Round, "kind"> & Partial<Round>} round @param {boolean} [typed] */
export const roundLine = ({ kind, wording }, typed) =>
  wording || t(typed && (kind === "mime" || kind === "statue") ? "play.line_emoji" : `rules.line_${kind}`);

/** @param {Round} round */
export function roundDetails({ passes, guesses, category_clue }) {
  const passing =
    passes === "any"
      ? t("rules.passes_any")
      : passes
        ? t("rules.passes_some", { count: passes })
        : t("rules.passes_none");
  return [t(`rules.guesses_${guesses}`), passing, ...(category_clue ? [t("rules.category_clue")] : [])];
}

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
            rules && h("small", roundDetails(rules.rounds[index]).join(" ")),
          ),
        ),
      ),
    ),
    h("p", t("play.how_winning")),
    rules && h("p.quiet", fairPlay(rules).join(" ")),
  ];
}
