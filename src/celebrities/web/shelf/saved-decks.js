// The decks that this device keeps. No server has them, so nobody else can open them.
import { recall, remember } from "../boot/memory.js";

/** @typedef {{ title: string, cards: import("../protocol").OwnCard[] }} SavedDeck */

export let savedDecks = recall("decks", /** @type {SavedDeck[]} */ ([]));

/** Gives the title that it is kept under, and whether there was room. A namesake is kept beside it. @param {SavedDeck} deck */
export function keepDeck({ title, cards }) {
  const stored = recall("decks", savedDecks);
  const same = JSON.stringify(cards);
  const twin = stored.find((other) => JSON.stringify(other.cards) === same);
  if (twin) return { title: twin.title, kept: true };
  let free = title;
  for (let number = 2; stored.some((other) => other.title === free); number++) free = `${title} ${number}`;
  savedDecks = [{ title: free, cards }, ...stored];
  return { title: free, kept: remember("decks", savedDecks) };
}

/** @param {string} title */
export function forgetDeck(title) {
  savedDecks = recall("decks", savedDecks).filter((deck) => deck.title !== title);
  remember("decks", savedDecks);
}
