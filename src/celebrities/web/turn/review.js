// The last turn, card by card: challenges, rulings and corrections.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { confirmThen } from "../parts/overlays.js";
import { perScene } from "../session/scene.js";
import { is, may, player, send, sends, table, you } from "../session/session.js";

/** @type {Record<string, string>} */
const MARKS = {
  guessed: "check",
  passed: "pass",
  missed: "close",
  fouled: "flag",
  retired: "minus",
  unfinished: "timer",
};
const opened = perScene(() => ({ card: -1 }));

/** @param {import("../protocol").ReviewView} review */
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
    !table.solo &&
      h(
        "small",
        canAct && `${t("play.review_help")} `,
        table.rules.won_cards === "aside" && t("play.no_discussing"),
      ),
  );
}

/** @param {import("../protocol").PlayView} play @param {number} turn @param {number} card */
function row(play, turn, card) {
  const won = play.result === "guessed";
  const act = (
    /** @type {string} */ label,
    /** @type {"challenge" | "take_back" | "award" | "retire"} */ type,
  ) =>
    may(type) &&
    (!play.ruled || type === "retire" || (is("judge") && type !== "challenge")) &&
    button(t(label), () => {
      opened().card = -1;
      if (type === "retire") confirmThen(t(label), t("play.retire_help"), sends(type, { turn, card }));
      else send(type, { turn, card });
    });
  const offered = won
    ? [act("play.challenge", "challenge"), act("play.take_back", "take_back")]
    : [act("play.award", "award"), act("play.retire", "retire")];
  const actions = play.challenger === null && (won || play.open) ? offered.filter(Boolean) : [];
  const label = [
    icon(play.challenger === null ? MARKS[play.result] : "help"),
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
    opened().card = opened().card === card ? -1 : card;
    redraw();
  };
  return h(
    "li",
    { key: card, class: play.result },
    actions.length
      ? button(label, toggle, { look: "play", "aria-expanded": opened().card === card })
      : h("div.play", label),
    opened().card === card && h("div.choices", actions),
  );
}

/** The first open challenge, which the whole table waits on. @param {import("../protocol").ReviewView} review */
export function challenge({ turn, plays }) {
  const card = plays.findIndex((play) => play.challenger !== null);
  if (card < 0) return undefined;
  const { name, challenger } = plays[card];
  const ruling = (/** @type {boolean} */ foul) =>
    button(t(foul ? "play.rule_foul" : "play.rule_fair"), sends("rule", { turn, card, foul }));
  return h(
    "div.alert",
    { key: card },
    h(
      "p",
      { role: "status" },
      h("small", t("play.challenged_by", { name: player(challenger ?? 0).name })),
      name,
    ),
    may("rule") ? [ruling(true), ruling(false)] : h("small", t("play.wait_for_judge")),
    you.seats.includes(challenger ?? 0) &&
      button(t("play.withdraw"), sends("withdraw", { turn, card }), { look: "plain" }),
  );
}

/** For the judge: cards that were won on a phone that was offline, whose taps came too late to count by themselves. */
export function claims() {
  if (!you.claims) return null;
  const rows = you.claims.map(({ turn, card, giver, name, open }) =>
    h(
      "li.alert",
      { key: `${turn} ${card}` },
      h("p", h("small", t(open ? "play.claimed_by" : "play.claim_gone", { name: player(giver).name })), name),
      button(t("play.award"), sends("award", { turn, card }), { look: "yes", disabled: !open }),
      button(t("play.drop_claim"), sends("withdraw", { turn, card })),
    ),
  );
  return h("ul.stack.claims", { "aria-label": t("play.claims") }, rows);
}
