// The last turn, card by card: challenges, rulings and corrections.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { is, may, player, send, table, you } from "./session.js";

/** @type {Record<string, string>} */
const MARKS = {
  guessed: "check",
  passed: "pass",
  missed: "close",
  fouled: "flag",
  retired: "minus",
  unfinished: "timer",
};
let opened = "";

/** @param {import("../protocol").Review} review */
export function review({ turn, giver, plays }) {
  const won = plays.filter((play) => play.result === "guessed").length;
  const canAct = may("challenge") || may("award") || may("retire");
  return h(
    "section.panel.review",
    h("h2", t("play.turn_result", { name: player(giver).name, count: won })),
    h(
      "ol",
      plays.map((play, card) => row(play, turn, card)),
    ),
    h(
      "small",
      canAct && `${t("play.review_help")} `,
      table.rules.won_cards === "aside" && t("play.no_discussing"),
    ),
  );
}

/** @param {import("../protocol").Play} play @param {number} turn @param {number} card */
function row(play, turn, card) {
  const id = `${turn} ${card}`;
  const won = play.result === "guessed";
  const act = (/** @type {string} */ label, /** @type {string} */ type, more = {}) =>
    may(type) &&
    (!play.ruled || type === "retire" || (is("judge") && type !== "challenge")) &&
    button(t(label), () => {
      opened = "";
      send(type, { turn, card, ...more });
    });
  const challenged = play.challenger !== null;
  const offered = challenged
    ? [act("play.rule_foul", "rule", { foul: true }), act("play.rule_fair", "rule", { foul: false })]
    : won
      ? [act("play.challenge", "challenge"), act("play.take_back", "take_back")]
      : play.open
        ? [act("play.award", "award"), act("play.retire", "retire")]
        : [];
  const actions = offered.filter(Boolean);
  const label = [
    icon(MARKS[play.result]),
    h(
      "span",
      play.name ?? you.unguessed?.[card] ?? t("play.card_number", { number: card + 1 }),
      play.clues.length > 0 && h("small", play.clues.join(" · ")),
    ),
    h(
      "small",
      won && play.points > 1 ? t("play.points", { count: play.points }) : t(`play.result_${play.result}`),
    ),
  ];
  const toggle = () => {
    opened = opened === id ? "" : id;
    redraw();
  };
  return h(
    "li",
    { key: card, class: play.result },
    actions.length && !challenged
      ? button(label, toggle, { look: "play", "aria-expanded": opened === id })
      : h("div.play", label),
    play.challenger !== null &&
      h("p.challenged", t("play.challenged_by", { name: player(play.challenger).name })),
    (challenged || opened === id) && h("div.choices", actions),
  );
}
