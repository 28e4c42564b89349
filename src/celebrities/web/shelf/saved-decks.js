// The decks that this device keeps. No server has them, so nobody else can open them.
import { recall, remember } from "../boot/memory.js";

/** @typedef {{ title: string, cards: import("../protocol").OwnCard[] }} SavedDeck */

export let savedDecks = recall("decks", /** @type {SavedDeck[]} */ ([]));

/**
 * Gives the title that it is kept under, and whether there was room. A namesake is kept beside it.
 * @param {SavedDeck} deck @param {string} [replaced] the title of the deck whose place it takes
 */
export function keepDeck({ title, cards }, replaced) {
  // Read again, since another tab may have changed them.
  const stored = recall("decks", savedDecks);
  const others = stored.filter((other) => other.title !== replaced);
  const isTwin = (/** @type {SavedDeck} */ other) =>
    !replaced && JSON.stringify(other.cards) === JSON.stringify(cards);
  let free = title;
  for (let number = 2; others.some((other) => other.title === free && !isTwin(other)); number++)
    free = `${title} ${number}`;
  savedDecks = others.filter((other) => other.title !== free);
  const place = stored.findIndex((other) => other.title === replaced);
  savedDecks.splice(Math.max(place, 0), 0, { title: free, cards });
  return { title: free, kept: remember("decks", savedDecks) };
}

/** @param {string} title */
export function forgetDeck(title) {
  savedDecks = recall("decks", savedDecks).filter((deck) => deck.title !== title);
  remember("decks", savedDecks);
}
