// Every screen after the lobby. They load while the lobby shows, so that nobody waits for them to get in.
import { ending } from "../ending/screen.js";
import { findYourTable, groupBoard } from "../group/tables.js";
import { isOpenTo } from "../session/covers.js";
import { table } from "../session/session.js";
import { hands } from "../setup/hands.js";
import { cover } from "../setup/private.js";
import { teams } from "../setup/teams.js";
import { writing } from "../setup/writing.js";
import { between } from "../turn/between.js";
import { giver } from "../turn/giver.js";
import { ownGuesser } from "../turn/hand-over.js";
import { keepDrawings } from "../turn/sketch.js";
import { typedTurn } from "../turn/typed.js";
import { watcher } from "../turn/watcher.js";

const SCREENS = { writing, hands, teams, between, final: between, tables: groupBoard, over: ending };

/** @param {import("../session/turn.js").TurnNow} [turn] */
export function playScreen(turn) {
  keepDrawings(turn);
  // A typed turn that a guesser shares has a cover of its own, from its first clue on.
  if (turn?.own && !isOpenTo(turn.giver) && !(turn.typing && ownGuesser(turn) && turn.lines.length))
    return cover([turn.giver]);
  if (turn) return turn.typing ? typedTurn(turn) : turn.own ? giver(turn) : watcher(turn);
  if (table.moment === "teams" && table.rules.teams.tables) return findYourTable();
  if (table.moment === "over" && table.group) return groupBoard();
  return SCREENS[/** @type {keyof typeof SCREENS} */ (table.moment)]();
}
