// The decks that this device keeps. No server has them, so nobody else can open them.
import { recall, remember } from "../boot/memory.js";

/** @typedef {{ title: string, cards: import("../protocol").Card[] }} SavedDeck */

export let savedDecks = recall("decks", /** @type {SavedDeck[]} */ ([]));

/** Says whether there was room. Another deck of the same title is kept beside it. @param {SavedDeck} deck */
export function keepDeck({ title, cards }) {
  const stored = recall("decks", savedDecks);
  const same = JSON.stringify(cards);
  if (stored.some((other) => JSON.stringify(other.cards) === same)) return true;
  let free = title;
  for (let number = 2; stored.some((other) => other.title === free); number++) free = `${title} ${number}`;
  savedDecks = [{ title: free, cards }, ...stored];
  return remember("decks", savedDecks);
}

/** @param {string} title */
export function forgetDeck(title) {
  savedDecks = recall("decks", savedDecks).filter((deck) => deck.title !== title);
  remember("decks", savedDecks);
}
