// The turn as this device should show it: the server's last word, and the giver's taps that are still on their way.
import { perScene } from "./scene.js";
import { deadline, is, pending, table, you } from "./session.js";

export const TAPS = /** @type {const} */ (["got", "pass", "miss", "foul"]);

/** What each tap was, by card, for an undo that comes after its answer. */
const tapped = perScene(() => /** @type {string[]} */ ([]));

export function turnNow() {
  const { turn } = table;
  if (!turn) return undefined;
  const { giving } = you;
  const cards = [...(giving?.cards ?? [])];
  let { previous, passes_left: passesLeft } = giving ?? { previous: null, passes_left: null };
  let { card, won, cards_left: cardsLeft } = turn.progress;
  let { stage } = turn;
  let leftMs = stage === "running" ? Math.max(0, deadline - performance.now()) : turn.progress.left_ms;
  let canUndo = Boolean(giving?.may.includes("undo") && previous);
  let answered = false;

  /** @param {string} type @param {number} sign */
  const count = (type, sign) => {
    card += sign;
    if (type === "got") [won, cardsLeft] = [won + sign, cardsLeft - sign];
    if (type === "pass" && passesLeft !== null) passesLeft -= sign;
  };
  for (const command of pending()) {
    if (!("turn" in command) || command.turn !== turn.number) continue;
    if (TAPS.some((type) => type === command.type) && "card" in command && command.card === card) {
      [previous, canUndo] = [cards.shift() ?? null, true];
      tapped()[card] = command.type;
      count(command.type, 1);
    } else if (command.type === "undo" && command.card === card - 1) {
      if (previous) cards.unshift(previous);
      count(tapped()[command.card], -1);
      canUndo = false;
    } else if (command.type === "pause" && typeof command.at === "number") {
      [stage, leftMs] = ["paused", turn.limit_ms - command.at];
    } else if (command.type === "last_card") answered = true;
  }
  if (stage === "running" && !leftMs) stage = "buzzed";
  const usedMs = Math.round(turn.limit_ms - leftMs);
  /** @type {import("../protocol").CardView | undefined} */
  const inHand = stage === "paused" ? undefined : cards[0];
  const own = is("giver") && Boolean(giving);
  const typing = turn.typed && stage !== "peek" && stage !== "paused";
  return {
    ...turn,
    own,
    typing,
    stage,
    leftMs,
    usedMs,
    card,
    won,
    cardsLeft,
    inHand,
    passesLeft,
    canUndo,
    answered,
  };
}

/** @typedef {NonNullable<ReturnType<typeof turnNow>>} TurnNow */
