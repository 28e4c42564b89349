// Every screen after the lobby. They load while the lobby shows, so that nobody waits for them to get in.
import { table } from "../session.js";
import { between } from "./between.js";
import { ending } from "./ending.js";
import { giver } from "./giver.js";
import { hands } from "./hands.js";
import { teams } from "./teams.js";
import { typedTurn } from "./typed.js";
import { watcher } from "./watcher.js";
import { writing } from "./writing.js";

const SCREENS = { writing, hands, teams, between, final: between, over: ending };

/** @param {import("../turn.js").TurnNow} [turn] */
export function playScreen(turn) {
  if (!turn) return SCREENS[/** @type {keyof typeof SCREENS} */ (table.moment)]();
  if (turn.typing) return typedTurn(turn);
  return turn.own ? giver(turn) : watcher(turn);
}
