// A typed turn: the exchange that everybody reads, and a line to type in for those who play.
import { h } from "../../boot/dom.js";
import { redraw } from "../../boot/page.js";
import { submits } from "../../boot/welcome.js";
import { t } from "../../boot/words.js";
import { button, iconButton } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { roundLine } from "../../parts/rules.js";
import { piles } from "../piles.js";
import { is, may, player, send, sends, table, thisRound, you } from "../session.js";
import { cardInHand } from "./card.js";
import { emojiPicker } from "./emoji.js";
import { cover, isCovered, ownGuesser, uncover } from "./hand-over.js";
import { tapButton } from "./taps.js";
import { hurryButton, whoPlays } from "./watcher.js";

/** @import { TurnNow } from "../turn.js" */

/** @type {Record<string, string>} */
const texts = {};

// iOS slides the page under its keyboard instead of resizing it, so the screen follows what is left in view.
function followKeyboard() {
  const { style } = document.documentElement;
  style.setProperty("--visible", `${visualViewport?.height}px`);
  if (document.querySelector("main.typed") && visualViewport?.scale === 1) scrollTo(0, 0);
  redraw();
}
visualViewport?.addEventListener("resize", followKeyboard);

/** @param {TurnNow} turn */
export function typedTurn(turn) {
  const covered = isCovered(turn);
  const giving = is("giver") && !covered;
  return h(
    "main.typed",
    { key: `typed ${turn.number} ${covered}`, class: giving && "giving" },
    covered ? handedOver(turn) : giving ? giverParts(turn) : tableParts(turn),
  );
}

/** @param {TurnNow} turn */
function giverParts(turn) {
  const last = turn.lines.at(-1);
  const guesser = last?.card === turn.card && ownGuesser(turn);
  return [
    h("h1.unseen", whoPlays(turn)),
    cardInHand(turn),
    exchange(turn),
    h(
      "div.taps",
      thisRound().passes !== 0 && tapButton(turn, "pass", "pass"),
      turn.canUndo && tapButton(turn, "undo", "undo"),
      guesser && button(t("play.hand_to", { name: player(guesser).name }), cover),
      last &&
        may("accept") &&
        button(t("play.accept"), sends("accept", { turn: turn.number, card: last.card }), { icon: "check" }),
    ),
    composer(turn, "clue"),
  ];
}

/** @param {TurnNow} turn */
const tableParts = (turn) => [
  h("h1", is("guesser") ? t("play.guess") : whoPlays(turn)),
  exchange(turn),
  !you.seats.length && piles(),
  is("guesser") && composer(turn, "guess"),
  hurryButton(turn),
];

/** The guesser has the giver's device, and gives it back when a new card is in hand. @param {TurnNow} turn */
function handedOver(turn) {
  const guessing = turn.lines.at(-1)?.card === turn.card;
  const holder = player((guessing && ownGuesser(turn)) || turn.giver);
  return [
    h("h1.hand-over", t("play.hand_to", { name: holder.name })),
    exchange(turn),
    button(t("play.i_am", { name: player(turn.giver).name }), () => uncover(turn), {
      look: guessing ? "plain" : "main",
      icon: "cards",
    }),
    guessing && composer(turn, "guess"),
  ];
}

/** @param {TurnNow} turn */
function exchange(turn) {
  const toEnd = (/** @type {HTMLElement} */ log) => {
    const now = `${turn.lines.length} ${turn.card} ${log.clientHeight}`;
    if (log.dataset.shown !== now) log.scrollTop = log.scrollHeight;
    log.dataset.shown = now;
  };
  const fresh = turn.lines.at(-1)?.card !== turn.card;
  const divider = (/** @type {number} */ card) =>
    h("p.divider", { key: card }, t("play.card_number", { number: card + 1 }));
  return h(
    "div.exchange",
    { role: "log", tabindex: 0, "aria-label": t("play.exchange"), after: toEnd },
    h("p.motto", icon(thisRound().kind), roundLine(thisRound(), true)),
    turn.lines.map(({ card, player: who, text, verdict }, index) => [
      card !== turn.lines[index - 1]?.card && divider(card),
      h(
        "p.line",
        { key: index, class: `${verdict} ${card < turn.card ? "past" : ""}` },
        h("small", player(who).name),
        h("bdi", text || t("play.no_idea")),
        verdict !== "clue" &&
          text &&
          h(
            "small.verdict",
            verdict !== "nearly" && icon(verdict === "right" ? "check" : "close"),
            t(`play.verdict_${verdict}`),
          ),
      ),
    ]),
    fresh && divider(turn.card),
  );
}

/** @param {TurnNow} turn @param {"clue" | "guess"} type */
function composer(turn, type) {
  const key = `${turn.number} ${type}`;
  const text = texts[key] ?? "";
  const emoji = type === "clue" && ["mime", "statue"].includes(thisRound().kind);
  const write = (/** @type {string} */ value) => {
    texts[key] = value;
    redraw();
  };
  const say = async (/** @type {string} */ said) => {
    write("");
    const guesser = type === "guess" && { player: ownGuesser(turn) };
    // A foul is given back to be mended, and so is a guess that came too soon, but not one too late.
    const heard = await send(type, { turn: turn.number, card: turn.card, text: said, ...guesser });
    if (!heard && !texts[key] && table.turn?.progress.card === turn.card) write(said);
  };
  const label = t(emoji ? "play.type_emoji" : `play.type_${type}`);
  // Tapping a button must not take the focus, or the keyboard would close.
  const keepFocus = { onmousedown: (/** @type {Event} */ event) => event.preventDefault() };
  return [
    h(
      "form.composer",
      { key, onsubmit: submits(() => text.trim() && say(text)) },
      h("input", {
        value: text,
        "aria-label": label,
        placeholder: label,
        maxlength: 200,
        autocomplete: "off",
        autocorrect: "off",
        enterkeyhint: "send",
        "data-first": !emoji,
        oninput: (/** @type {{ target: HTMLInputElement }} */ event) => write(event.target.value),
      }),
      emoji && iconButton("undo", t("play.rub_out"), () => write("")),
      h("button.round.yes", { "aria-label": t("play.send"), ...keepFocus }, icon("next")),
      type === "guess" &&
        button(t("play.no_idea"), () => may("guess") && say(""), {
          "aria-disabled": !may("guess"),
          class: may("guess") ? "" : "spent",
          ...keepFocus,
        }),
    ),
    emoji && emojiPicker((picked) => write(text + picked)),
  ];
}
