// A rule set in the players' words. The server chooses the sentences, as it does for paper.
import { h } from "../boot/dom.js";
import { knows, t } from "../boot/words.js";
import { icon } from "./icons.js";

/** @import { DeckRules, Phrase, RuleSet, Wording } from "../protocol" */

/** A user's own deck may have categories of its own. @param {string} [category] */
export const categoryName = (category = "") =>
  knows(`rules.category_${category}`) && category !== "clue" ? t(`rules.category_${category}`) : category;

/** @param {string} name */
export const rulesName = (name) => (knows(`rules.name_${name}`) ? t(`rules.name_${name}`) : name);

/** @param {string} kind */
export const roundTitle = (kind) => t(`rules.title_${kind}`);

/** @param {Phrase} phrase */
export const said = ({ key, count = 0 }) => t(`rules.${key}`, { count });

/** @param {DeckRules} deck */
export const packsOf = (deck) => [deck.pack].flat();

/** Where the cards come from, in a few words. @param {DeckRules} deck */
export const cardSources = (deck) =>
  deck.sources
    .flatMap((source) => (source === "library" ? packsOf(deck) : [/** @type {string} */ (source)]))
    .map((name) => (name === "written" && deck.theme) || t(`rules.pack_${name}`))
    .join(" + ");

/** @param {{ rules: RuleSet, wording: Wording }} [game] the one in hand, if there is one */
export function howToPlay(game) {
  const rounds =
    game?.rules.rounds ?? ["describe", "one-word", "mime"].map((kind) => ({ kind, wording: "" }));
  return [
    h("p", t("play.how_turn")),
    h(
      "ol.how",
      rounds.map(({ kind, wording }, index) => {
        const worded = game?.wording.rounds[index];
        const inEmoji = game?.rules.typed && ["mime", "statue"].includes(kind);
        const line = inEmoji ? "play.line_emoji" : `rules.${worded?.line ?? `line_${kind}`}`;
        return h(
          "li",
          { class: `round-${kind}` },
          icon(kind),
          h(
            "div",
            h("strong", wording || t(line)),
            h("small", worded?.details.map(said).join(" ") ?? t("rules.round", { number: index + 1 })),
          ),
        );
      }),
    ),
    h("p", t("play.how_rounds"), " ", t("play.how_winning")),
    game && h("p.quiet", [...game.wording.fair_play, game.wording.answer].map(said).join(" ")),
  ];
}
