// Whose private screen this device may show. On a device that others see, each waits until its player asks for it.
import { redraw } from "../boot/page.js";
import { perScene } from "./scene.js";
import { isShared, table } from "./session.js";

const lifted = perScene(() => ({ player: 0 }));
/** Starting a turn lifts the cover for that turn too, which is a scene of its own. */
let starting = "";

/** @param {number} player */
export const isOpenTo = (player) =>
  !isShared() ||
  lifted().player === player ||
  (Boolean(table.turn) && starting === `${table.turn?.number} ${player}`);

/** @param {number} player */
export function lift(player) {
  lifted().player = player;
  redraw();
}

/** @param {number} player */
export const isLifted = (player) => lifted().player === player;

/** @param {number} player */
export function liftForNextTurn(player) {
  starting = `${table.next_turn} ${player}`;
}
