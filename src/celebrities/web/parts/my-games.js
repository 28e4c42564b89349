// The games that this device has a token for.
import { recall, remember } from "../boot/memory.js";

/** `host` is whether this device may delete the game. @typedef {{ token: string, seen?: number, rules?: string, names?: string[], past?: number[], over?: boolean, host?: boolean, knock?: "waiting" | "refused" }} MyGame */

/** @param {string} code @returns {MyGame | null} */
export function myGame(code) {
  const [named, token] = window.name.split(" ");
  return recall(`game:${code}`, token && named === code ? { token } : null);
}

/** Newest first. */
export const myCodes = () => recall("games", /** @type {string[]} */ ([]));

const STILL_WARM_MS = 12 * 3600 * 1000;

/** The code of the game that this device is in the middle of, if any. */
export function gameInHand() {
  const [last] = myCodes();
  const game = myGame(last);
  return game?.names && !game.over && Date.now() - (game.seen ?? 0) <= STILL_WARM_MS ? last : undefined;
}

/** Null forgets it. @param {string} code @param {MyGame | null} game */
export function noteGame(code, game) {
  // Where storage is refused, the tab's own name still carries the token through a reload.
  if (!remember(`game:${code}`, game)) window.name = game ? `${code} ${game.token}` : "";
  remember("games", [...(game ? [code] : []), ...myCodes().filter((other) => other !== code)]);
}

/** @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 4)} ${code.slice(4)}`;
