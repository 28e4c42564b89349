// A typed turn on a device that the giver shares with a guesser. Each clue covers the card, until the giver is back.
import { redraw } from "../boot/page.js";
import { perScene } from "../session/scene.js";
import { you } from "../session/session.js";

/** @import { TurnNow } from "../session/turn.js" */

/** The number of clues that had been given when the giver last asked for the card. */
const uncovered = perScene(() => ({ at: 0 }));

/** @param {TurnNow} turn */
const cluesGiven = (turn) => turn.lines.filter(({ verdict }) => verdict === "clue").length;

/** The guesser whose seat is on this device, if any. @param {TurnNow} turn */
export const ownGuesser = (turn) => turn.guessers.find((id) => you.seats.includes(id));

/** @param {TurnNow} turn */
export function isCovered(turn) {
  if (uncovered().at !== cluesGiven(turn)) uncovered().at = 0; // After an undo, a number can come again.
  return turn.typed && turn.own && ownGuesser(turn) !== undefined && cluesGiven(turn) !== uncovered().at;
}

/** @param {TurnNow} turn */
export function uncover(turn) {
  uncovered().at = cluesGiven(turn);
  redraw();
}

export function cover() {
  uncovered().at = 0;
  redraw();
}
