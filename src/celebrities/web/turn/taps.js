// What the giver does with a card, by touch or by key.
import { redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { button } from "../parts/controls.js";
import { isOpenTo } from "../session/covers.js";
import { door, isPending, send, table, you } from "../session/session.js";
import { TAPS, turnNow } from "../session/turn.js";
import { readAloud } from "./card.js";
import { isCovered } from "./hand-over.js";

/**
 * @import { TurnNow } from "../session/turn.js"
 * @typedef {typeof TAPS[number] | "undo"} Tap
 */

const BOUNCE_MS = 250;
const OUT_OF_CARDS_MS = 1200;
/** Not letters, which would clash with screen readers and with typing. @type {Partial<Record<Tap, string>>} */
const KEYS = { got: "ArrowRight", pass: "ArrowLeft", miss: "ArrowDown", undo: "Backspace" };

/** A thumb can bounce, and its second touch must not count. */
export let deaf = false;
let deafTimer = 0;

export function ignoreTaps(ms = BOUNCE_MS) {
  deaf = true;
  clearTimeout(deafTimer);
  deafTimer = setTimeout(() => {
    deaf = false;
    redraw();
  }, ms);
}

/** @param {TurnNow} turn @param {Tap} type */
function canTap(turn, type) {
  if (turn.stage !== "running" || !you.giving) return false;
  if (type === "undo") return turn.canUndo;
  return Boolean(turn.inHand) && (type === "pass" ? turn.passesLeft !== 0 : you.giving.may.includes(type));
}

/** @param {Tap} type */
function tap(type) {
  const turn = turnNow();
  if (!turn || deaf || !canTap(turn, type)) return;
  ignoreTaps();
  const named = { turn: turn.number, card: turn.card };
  if (type === "undo") send(type, { ...named, card: turn.card - 1 });
  else send(type, { ...named, at: turn.usedMs });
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
  if (
    !turn ||
    !isOpenTo(turn.giver) ||
    isCovered(turn) ||
    event.repeat ||
    event.altKey ||
    event.metaKey ||
    event.ctrlKey
  )
    return;
  if (/** @type {Element} */ (event.target).closest("input, dialog")) return;
  const type = /** @type {Tap[]} */ (Object.keys(KEYS)).find((type) => KEYS[type] === event.key);
  if (type) tap(type);
  else if (event.key === "ArrowUp") readAloud(turn);
  else return;
  event.preventDefault();
});

/** Dimmed, not disabled, so that the keyboard's focus stays. @param {TurnNow} turn @param {Tap} type @param {string} icon */
export const tapButton = (turn, type, icon, props = {}) =>
  button(t(`play.tap_${type}`), () => tap(type), {
    key: type,
    icon,
    // A click comes a frame or two later, and never after the slow or sliding touch of somebody who is miming.
    ontouchend: (/** @type {TouchEvent} */ event) => {
      if (!event.cancelable) return;
      event.preventDefault();
      /** @type {HTMLElement} */ (event.currentTarget).click();
    },
    // These three have the shorter pause of `ignoreTaps` between one tap and the next.
    "data-quick": type === "got" || type === "pass" || type === "miss",
    class: canTap(turn, type) ? "" : "spent",
    "aria-disabled": deaf || !canTap(turn, type),
    "aria-keyshortcuts": KEYS[type],
    ...props,
  });
