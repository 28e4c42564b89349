// The screen of the player giving clues, who is hardly looking at it.
import { h } from "../../boot/dom.js";
import { redraw } from "../../boot/page.js";
import { t } from "../../boot/words.js";
import { stayAwake } from "../../parts/awake.js";
import { button } from "../../parts/controls.js";
import { roundLine } from "../../parts/rules.js";
import { door, isPending, send, sends, table, thisRound, you } from "../session.js";
import { TAPS, turnNow } from "../turn.js";
import { cardInHand, readAloud } from "./card.js";

/** @import { TurnNow } from "../turn.js" */

const BOUNCE_MS = 250;
const DEAF_AT_BUZZER_MS = 1000;
const OUT_OF_CARDS_MS = 1200;
/** Not letters, which would clash with screen readers and with typing. @type {Record<string, string>} */
const KEYS = { got: "ArrowRight", pass: "ArrowLeft", miss: "ArrowDown", undo: "Backspace" };

let stageShown = "";
let deaf = false;
let deafTimer = 0;

/** @param {number} ms */
function ignoreTaps(ms) {
  deaf = true;
  clearTimeout(deafTimer);
  deafTimer = setTimeout(() => {
    deaf = false;
    redraw();
  }, ms);
}

/** @param {TurnNow} turn @param {string} type */
function canTap(turn, type) {
  if (turn.stage !== "running" || !you.giving) return false;
  if (type === "undo") return turn.canUndo;
  return Boolean(turn.inHand) && (type === "pass" ? turn.passesLeft !== 0 : you.giving.may.includes(type));
}

/** @param {string} type */
export function tap(type) {
  const turn = turnNow();
  if (!turn || deaf || !canTap(turn, type)) return;
  ignoreTaps(BOUNCE_MS);
  const named = { turn: turn.number, card: turn.card };
  send(type, type === "undo" ? { ...named, card: turn.card - 1 } : { ...named, at: turn.usedMs });
  setTimeout(() => stopIfOutOfCards(turn), OUT_OF_CARDS_MS);
}

/** Offline, with every held card played: the clock goes back to that moment. @param {TurnNow} then */
function stopIfOutOfCards(then) {
  const now = turnNow();
  const stuck =
    now?.number === then.number && now.card === then.card + 1 && !now.inHand && now.stage !== "paused";
  if (stuck && isPending(...TAPS)) send("pause", { turn: then.number, at: then.usedMs });
}

addEventListener("keydown", (event) => {
  const turn = table && !door && you.giving && turnNow();
  if (!turn || event.repeat || event.altKey || event.metaKey || event.ctrlKey) return;
  if (/** @type {Element} */ (event.target).closest("input, dialog")) return;
  const type = Object.keys(KEYS).find((type) => KEYS[type] === event.key);
  if (type) tap(type);
  else if (event.key === "ArrowUp") readAloud(turn);
  else return;
  event.preventDefault();
});

/** Dimmed, not disabled, so that the keyboard's focus stays. @param {TurnNow} turn @param {string} type @param {string} icon */
export const tapButton = (turn, type, icon, props = {}) =>
  button(t(`play.tap_${type}`), () => tap(type), {
    key: type,
    icon,
    // A click comes a frame or two later, and never after the slow or sliding touch of somebody who is miming.
    ontouchend: (/** @type {TouchEvent} */ event) => {
      if (!event.cancelable) return;
      event.preventDefault();
      tap(type);
    },
    class: canTap(turn, type) ? "" : "spent",
    "aria-disabled": deaf || !canTap(turn, type),
    "aria-keyshortcuts": KEYS[type],
    ...props,
  });

/** @param {TurnNow} turn */
export function giver(turn) {
  const stage = `${turn.number} ${turn.stage}`;
  if (stage !== stageShown) ignoreTaps(turn.stage === "buzzed" ? DEAF_AT_BUZZER_MS : BOUNCE_MS);
  stageShown = stage;
  const round = thisRound();
  const tools =
    turn.stage === "running"
      ? h(
          "div.taps",
          round.passes !== 0 && tapButton(turn, "pass", "pass"),
          you.giving?.may.includes("miss") && tapButton(turn, "miss", "close"),
          tapButton(turn, "undo", "undo"),
          tapButton(turn, "foul", "flag"),
        )
      : h(
          "p.prompt",
          turn.stage === "buzzed"
            ? t(deaf ? "play.times_up" : "play.did_they")
            : roundLine(round, turn.typed),
        );
  return h(
    "main.giver",
    { key: stage, class: turn.stage },
    h("h1.unseen", t("play.your_turn")),
    tools,
    cardInHand(turn),
    h(
      "div.thumb",
      turn.stage === "running"
        ? tapButton(turn, "got", "check", { class: "got", "data-first": true })
        : turn.stage === "buzzed"
          ? lastCall(turn)
          : startClock(turn),
    ),
    h("p.keys", t("play.keys")),
  );
}

/** @param {TurnNow} turn */
function startClock(turn) {
  if (isPending("start_clock")) return h("p.prompt", t("play.one_moment"));
  const start = () => {
    if (deaf) return;
    stayAwake(true);
    send("start_clock", { turn: turn.number });
  };
  return button(t(turn.stage === "peek" ? "play.start_clock" : "play.resume"), start, {
    look: "got",
    icon: "timer",
    "data-first": true,
    "aria-disabled": deaf,
  });
}

/** @param {TurnNow} turn */
function lastCall(turn) {
  if (turn.answered) return h("p.prompt", t("play.one_moment"));
  const answer = (/** @type {boolean} */ got) =>
    sends("last_card", { turn: turn.number, card: turn.card, got });
  const focus = (/** @type {HTMLElement} */ no) => no.focus();
  return (
    !deaf && [
      button(t("play.no"), answer(false), { icon: "close", mount: focus }),
      button(t("play.yes"), answer(true), { look: "got", icon: "check" }),
    ]
  );
}
