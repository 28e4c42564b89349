// The big screen for a group at several tables. It is told of no card.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { leaderboard, roundPips, standings } from "../group/tables.js";
import { huddle } from "../parts/faces.js";
import { icon, teamColour } from "../parts/icons.js";
import { paceFigure, tableName, tableNumber } from "../parts/score-sheet.js";
import { player, table } from "../session/session.js";
import { lineUp, reveal } from "./gathering.js";

const LEADERS = 5;

export const tablesRevealed = () =>
  h(
    "div.set.revealed",
    h("h1.banner", t("play.find_your_table")),
    reveal((team) => tableName(team.id)),
  );

export function allTables() {
  const faces = (/** @type {number} */ id) =>
    table.teams.find((team) => team.id === id)?.members.map((one) => player(one).face ?? 0) ?? [];
  return h(
    "div.set.classroom",
    lineUp(
      1.1,
      standings().map((standing) => [
        standing.table,
        h(
          "h2",
          h("span.unseen", tableName(standing.table)),
          tableNumber(standing.table),
          roundPips(standing),
        ),
        huddle(faces(standing.table), standing.moment === "over" ? "cheer" : "calm"),
        h("p.in-brief", icon(standing.moment === "over" ? "check" : "cards"), standing.cards_left),
        h(
          "p.caption",
          standing.moment === "over"
            ? t("play.finished")
            : t("play.cards_left", { count: standing.cards_left }),
        ),
      ]),
    ),
    h(
      "section.leaders.column.fits",
      h("h1", t("ending.pace")),
      h(
        "ol",
        [...leaderboard(), ...standings().filter(({ pace }) => !pace)]
          .slice(0, LEADERS)
          .map(({ table: id, pace }) =>
            h(
              "li",
              { key: id },
              h("span", { style: teamColour(id) }, tableName(id)),
              h("b", pace ? paceFigure(pace) : "–"),
            ),
          ),
      ),
    ),
  );
}
