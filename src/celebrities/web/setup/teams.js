// The teams, and where everybody sits.
import { h } from "../boot/dom.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { hostTools } from "../game/host-tools.js";
import { waitingForHost } from "../game/lobby.js";
import { playerChip } from "../game/seat.js";
import { button, dock, iconButton, textField } from "../parts/controls.js";
import { face } from "../parts/faces.js";
import { emblem, teamColour } from "../parts/icons.js";
import { closeSheet, openSheet } from "../parts/overlays.js";
import { teamName } from "../parts/score-sheet.js";
import { is, isShared, may, names, player, send, sends, table, you } from "../session/session.js";

export const MOST_IN_A_CIRCLE = 16;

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

/** @param {import("../protocol").TeamView} team @param {import("../protocol").TeamView} [mine] */
function teamCard(team, mine) {
  const canChange = mine && mine !== team && may("move") && table.rules.teams.players_choose;
  return h(
    "li.panel.team",
    { key: team.members.join(), style: { ...teamColour(team.id), "--n": team.id } },
    h(
      "div.row",
      h("h2.named", emblem(team.id), h("bdi.team-name", teamName(team))),
      team.members.some((id) => you.seats.includes(id)) &&
        iconButton("draw", t("play.name_team"), () => nameTeam(team), { "data-about": team.id }),
      canChange &&
        button(
          [t("play.join_team"), h("span.unseen", ` ${teamName(team)}`)],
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

/** @param {import("../protocol").TeamView} team */
function nameTeam(team) {
  let { name } = team;
  const typed = (/** @type {string} */ text) => {
    name = text;
  };
  const save = async () => (await send("name_team", { team: team.id, name })) && closeSheet();
  const props = {
    maxlength: 24,
    placeholder: teamName({ ...team, name: "" }),
    mount: (/** @type {HTMLElement} */ field) => field.focus(),
  };
  openSheet(t("play.name_team"), () =>
    h(
      "form.inline",
      { onsubmit: submits(save) },
      textField(t("play.name"), name, typed, props),
      h("button", t("play.rename")),
    ),
  );
}

/** @param {number} id */
const place = (id) => [
  h("div.badged", face(player(id)), emblem(teamOf(id)?.id ?? 0)),
  h("span", player(id).name),
];

/** Seen from above, with this phone's owner at the bottom, so that left on the screen is their left. @param {number} [me] */
export function seatingPlan(me) {
  const { seats } = table;
  const first = Math.max(0, seats.indexOf(me ?? -1));
  const aSide = Math.floor((seats.length - 1) / 2);
  const rows = Math.max(1, aSide);
  /** A long table leaves room for whole names, as a ring does not. @param {number} step clockwise from the foot @returns {[string, number]} */
  const chair = (step) => {
    if (!step) return ["end", rows + 2];
    if (step <= aSide) return ["left", rows + 2 - step];
    return step < seats.length - aSide ? ["end", 1] : ["right", rows + 2 - (seats.length - step)];
  };
  return h(
    "ol.seating",
    { "aria-label": t("play.seating_plan"), class: seats.length > 8 && "crowded", style: { "--rows": rows } },
    seats.map((id, index) => {
      const [side, row] = chair((index - first + seats.length) % seats.length);
      return h(
        "li",
        { key: id, class: `at-${side} ${id === me ? "me" : ""}`, style: { "--row": row } },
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
