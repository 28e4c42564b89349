// The big screen for a group at several tables. It is told of no card.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { leaderboard, roundPips, standings, tableNumber } from "../group/tables.js";
import { face } from "../parts/faces.js";
import { teamColour } from "../parts/icons.js";
import { paceFigure, tableName } from "../parts/score-sheet.js";
import { player, table } from "../session/session.js";
import { lineUp } from "./gathering.js";

const LEADERS = 5;

export const tablesRevealed = () =>
  h(
    "div.set.revealed",
    h("h1", t("play.find_your_table")),
    lineUp((team) => tableName(team.id)),
  );

export function allTables() {
  const all = standings();
  const faces = (/** @type {number} */ id) =>
    table.teams.find((team) => team.id === id)?.members.map((one) => face(player(one)));
  return h(
    "div.set.classroom",
    h(
      "ul.line-up.fits",
      { style: { "--columns": Math.min(5, Math.ceil(Math.sqrt(all.length * 0.7))), "--delay": "0s" } },
      all.map((standing) =>
        h(
          "li.fits",
          { key: standing.table, style: teamColour(standing.table) },
          h("h2", tableNumber(standing.table), roundPips(standing)),
          h("div.huddle", faces(standing.table)),
          h(
            "p",
            standing.moment === "over"
              ? t("play.finished")
              : t("play.cards_left", { count: standing.cards_left }),
          ),
        ),
      ),
    ),
    h(
      "section.leaders",
      h("h1", t("ending.pace")),
      h(
        "ol",
        leaderboard()
          .slice(0, LEADERS)
          .map(({ table: id, pace }) =>
            h("li", { key: id }, tableNumber(id), h("span.unseen", tableName(id)), h("b", paceFigure(pace))),
          ),
      ),
    ),
  );
}
