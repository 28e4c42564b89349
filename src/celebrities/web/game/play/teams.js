// The teams, and where everybody sits.
import { h } from "../../boot/dom.js";
import { t } from "../../boot/words.js";
import { button, dock } from "../../parts/controls.js";
import { emblem, teamColour } from "../../parts/icons.js";
import { teamName } from "../../parts/score-sheet.js";
import { hostTools } from "../host-tools.js";
import { waitingForHost } from "../lobby.js";
import { playerChip } from "../seat.js";
import { is, isShared, may, names, player, sends, table, you } from "../session.js";

const MOST_IN_A_CIRCLE = 16;

/** @param {number} id */
const teamOf = (id) => table.teams.find((team) => team.members.includes(id));

export function teams() {
  const [me] = you.seats;
  const mine = isShared() ? undefined : teamOf(me);
  const circle = table.rules.teams.seating === "circle";
  const partners = mine?.members.filter((id) => id !== me) ?? [];
  return h(
    "main.wide",
    { key: "teams" },
    h(
      "h1",
      partners.length > 0 && partners.length < 4
        ? t("play.you_are_with", { name: names(partners) })
        : t(circle ? "play.take_your_seats" : "play.the_teams"),
    ),
    h(
      "div.columns",
      h(
        "section.stack",
        h(
          "p.quiet",
          t(table.neighbours ? "play.neighbours_help" : circle ? "play.circle_help" : "play.list_help"),
        ),
        circle && table.seats.length <= MOST_IN_A_CIRCLE ? seatingPlan(me) : turnList(),
      ),
      h(
        "div.stack",
        !table.neighbours &&
          h(
            "ul.teams",
            table.teams.map((team) => teamCard(team, mine)),
          ),
        hostTools()?.teamTools(),
      ),
    ),
    dock(
      is("host")
        ? button(t("play.lets_play"), sends("begin"), { look: "main" })
        : waitingForHost("play.wait_to_begin"),
    ),
  );
}

/** @param {import("../../protocol").Team} team @param {import("../../protocol").Team} [mine] */
function teamCard(team, mine) {
  const canChange = mine && mine !== team && may("move") && table.rules.teams.players_choose;
  return h(
    "li.panel.team",
    { key: team.id, style: teamColour(team.id) },
    h(
      "div.row",
      h("h2.named", emblem(team.id), teamName(team.id)),
      canChange &&
        button(
          [t("play.join_team"), h("span.unseen", ` ${teamName(team.id)}`)],
          sends("move", { player: you.seats[0], team: team.id }),
          { look: "plain" },
        ),
    ),
    h(
      "ul.roster",
      team.members.map((id) => playerChip(player(id))),
    ),
  );
}

/** @param {number} id */
const place = (id) => [emblem(teamOf(id)?.id ?? 0), h("span", player(id).name)];

/** Seen from above, with this phone's owner at the bottom, so that left on the screen is their left. @param {number} [me] */
function seatingPlan(me) {
  const { seats } = table;
  const first = Math.max(0, seats.indexOf(me ?? -1));
  return h(
    "ol.seating",
    { "aria-label": t("play.seating_plan"), class: seats.length > 8 && "crowded" },
    seats.map((id, index) => {
      const angle = (2 * Math.PI * (index - first)) / seats.length;
      return h(
        "li",
        { key: id, class: id === me && "me", style: { "--x": -Math.sin(angle), "--y": Math.cos(angle) } },
        place(id),
      );
    }),
  );
}

const turnList = () =>
  h(
    "ol.turn-list.panel",
    table.seats.map((id) => h("li", { key: id }, h("div.named", place(id)))),
  );
