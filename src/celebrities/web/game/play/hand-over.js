// A typed turn on a device that the giver shares with a guesser. Each clue covers the card, until the giver is back.
import { redraw } from "../../boot/page.js";
import { table, you } from "../session.js";

/** @import { TurnNow } from "../turn.js" */

let uncovered = "";

/** @param {TurnNow} turn */
const cluesGiven = (turn) => turn.lines.filter(({ verdict }) => verdict === "clue").length;
/** @param {TurnNow} turn */
const step = (turn) => `${table.game} ${turn.number} ${cluesGiven(turn)}`;

/** The guesser whose seat is on this device, if any. @param {TurnNow} turn */
export const ownGuesser = (turn) => turn.guessers.find((id) => you.seats.includes(id));

/** @param {TurnNow} turn */
export function isCovered(turn) {
  if (uncovered !== step(turn)) uncovered = ""; // After an undo, the same step can come round again.
  return turn.typed && turn.own && ownGuesser(turn) !== undefined && cluesGiven(turn) > 0 && !uncovered;
}

/** @param {TurnNow} turn */
export function uncover(turn) {
  uncovered = step(turn);
  redraw();
}

export function cover() {
  uncovered = "";
  redraw();
}
