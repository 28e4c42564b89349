// A group that has split into tables: which one is yours, and how they are all getting on.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { hostTools } from "../game/host-tools.js";
import { waitingForHost } from "../game/lobby.js";
import { liveScoreSheet } from "../game/piles.js";
import { playerChip } from "../game/seat.js";
import { button, dock, waiting } from "../parts/controls.js";
import { huddle } from "../parts/faces.js";
import { icon, teamColour } from "../parts/icons.js";
import { paceFigure, tableName, tableNumber } from "../parts/score-sheet.js";
import { is, player, sends, table, you } from "../session/session.js";

/** @import { Standing, TeamView } from "../protocol" */

/** @param {TeamView} team */
const faces = (team) =>
  h(
    "ul.roster",
    team.members.map((id) => playerChip(player(id))),
  );

/** @param {TeamView} team */
const seated = (team) =>
  h("li.panel.team", { key: team.id, style: teamColour(team.id) }, h("h2", tableName(team.id)), faces(team));

export function findYourTable() {
  const own = table.teams.find((team) => team.members.includes(you.seats[0]));
  return h(
    "main.wide",
    { key: "tables" },
    own
      ? h(
          "div.hero.your-table",
          h("h1", t("play.go_to_table", { number: own.id + 1 })),
          tableNumber(own.id),
          table.answers.includes("call") && h("p", t("play.breakout_room")),
          !is("host") && faces(own),
        )
      : h("h1", t("play.find_your_table")),
    (is("host") || !own) && [hostTools()?.arrangeTables(), h("ul.teams", table.teams.map(seated))],
    dock(
      is("host")
        ? button(t("play.lets_play"), sends("begin"), { look: "main" })
        : waitingForHost("play.wait_to_begin"),
    ),
  );
}

export const standings = () => table.group?.standings ?? [];

/** The quickest first. A table has no pace until it has won a card. */
export const leaderboard = () =>
  standings()
    .filter(({ pace }) => pace)
    .sort((one, other) => other.pace - one.pace);

/** @param {Standing} standing */
export const roundPips = ({ round, moment }) =>
  h(
    "ol.pips",
    { "aria-hidden": true },
    table.rules.rounds.map(({ kind }, index) => {
      const done = moment === "over" || moment === "final" || index < round;
      return h(
        "li",
        { class: `round-${kind} ${done ? "done" : index === round ? "now" : ""}` },
        icon(done ? "check" : kind),
      );
    }),
  );

/** @param {Standing} standing */
function doing({ moment, round, cards_left, waiting_for }) {
  if (moment === "over") return t("play.finished");
  const who = player(waiting_for ?? 0);
  const wait =
    who.name &&
    t(who.online ? (moment === "running" ? "play.is_giving" : "play.wait_for") : "play.name_is_offline", {
      name: who.name,
    });
  return [t("rules.round", { number: round + 1 }), t("play.cards_left", { count: cards_left }), wait]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Standing} standing */
function watched(standing) {
  const { table: id, pace } = standing;
  const team = table.teams.find((team) => team.id === id);
  const stepIn = [t("play.step_in"), h("span.unseen", ` ${tableName(id)}`)];
  return h(
    "li.panel.team",
    { key: id, style: teamColour(id) },
    h("div.row", h("h2", tableName(id)), roundPips(standing)),
    h("p", doing(standing)),
    team &&
      is("host") &&
      h(
        "details",
        h(
          "summary",
          huddle(team.members.map((one) => player(one).face ?? 0)),
          h("span.unseen", t("play.players", { count: team.members.length })),
        ),
        faces(team),
      ),
    h(
      "div.row",
      h("small", pace > 0 && t("play.pace", { pace: paceFigure(pace) })),
      is("host") && button(stepIn, sends("visit", { table: id }), { icon: "eye" }),
    ),
  );
}

/** For the host, for a screen with no seat, and for a table that has finished before the others. */
export function groupBoard() {
  const own = table.group?.table ?? null;
  if (own === null)
    return h(
      "main.wide",
      { key: "group" },
      h("h1", t("play.all_tables")),
      h("ul.teams", standings().map(watched)),
      dock(hostTools()?.runTables()),
    );
  return h(
    "main",
    { key: "finished" },
    h("h1", t("play.table_finished", { number: own + 1 })),
    liveScoreSheet(),
    h("h2", t("ending.pace")),
    h(
      "ol.stack",
      leaderboard().map((standing) =>
        h(
          "li.panel.row",
          { key: standing.table, class: standing.table === own && "own" },
          h("strong.grow", tableName(standing.table)),
          roundPips(standing),
          h("b", paceFigure(standing.pace)),
        ),
      ),
    ),
    dock(waiting(t("play.wait_for_tables"))),
  );
}
