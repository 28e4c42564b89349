// The cards that this device has seen played, so that the next game that it hosts deals others.
import { recall, remember } from "../boot/memory.js";

/** More than all the packs of one language hold. */
const MOST = 4000;

/** The longest ago first. */
export const playedCards = () => recall("played", /** @type {string[]} */ ([]));

/** @param {string[]} names */
export function notePlayed(names) {
  if (!names.length) return;
  const latest = new Set(names);
  remember("played", [...playedCards().filter((name) => !latest.has(name)), ...latest].slice(-MOST));
}
