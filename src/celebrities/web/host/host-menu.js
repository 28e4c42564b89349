// The host's ways to keep a game moving, whatever has happened.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { addByName, roster } from "../game/lobby.js";
import { opens } from "../game/menu.js";
import { openSeat } from "../game/seat.js";
import { may, player, send, sends, table } from "../game/session.js";
import { button } from "../parts/controls.js";
import { closeSheets, confirmThen } from "../parts/overlays.js";
import { printForm } from "../shelf/print-form.js";
import { houseRules } from "./house-rules.js";
import { moveToPhone } from "./move-to-phone.js";
import { addComputer } from "./players.js";
import { teamOptions } from "./team-tools.js";

/** @param {string} label @param {string} icon @param {string} type @param {object} fields */
const action = (label, icon, type, fields) =>
  may(type) &&
  button(
    label,
    () => {
      closeSheets();
      send(type, fields);
    },
    { icon },
  );

/** @param {string} key @param {string} icon @param {string} type @param {object} [fields] */
const confirmed = (key, icon, type, fields) =>
  may(type) && button(t(key), () => confirmThen(t(key), t(`${key}_help`), sends(type, fields)), { icon });

const skipping = () => ({ turn: table.next_turn, player: table.up?.giver });

export function hostMenu() {
  const { turn, review, up, moment } = table;
  const dealing = moment === "writing" || moment === "hands";
  const players = () => [
    roster(),
    h("div.choices", button(t("play.add_by_name"), addByName, { icon: "plus" }), addComputer()),
  ];
  return h(
    "div.menu",
    dealing && action(t(`play.go_on_${moment}`), "pass", "go_on", { moment }),
    turn && action(t("host.end_turn"), "pass", "go_on", { moment }),
    review?.plays.some((play) => play.challenger !== null) &&
      action(t("host.drop_challenges"), "pass", "go_on", { moment }),
    up && [
      action(t("host.skip", { name: player(up.giver).name }), "pass", "skip", skipping()),
      action(t("host.skip_team"), "pass", "skip", { ...skipping(), whole_team: true }),
    ],
    confirmed("host.replay", "undo", "replay", { turn: turn?.number ?? review?.turn }),
    may("rename") && [
      opens("host.players", "people", players),
      opens("host.team_options", "people", teamOptions),
    ],
    may("set_rules") && opens("host.house_rules", "sliders", houseRules),
    moveToPhone(),
    opens("tools.print", "print", () => printForm(table.rules)),
    confirmed(up || review ? "host.end_game" : "host.back_to_lobby", "flag", "end_game"),
  );
}

/** Offered without being asked for, when the table is waiting for somebody who cannot play. */
export function unstick() {
  const { up } = table;
  if (!up || (up.guessers.length && player(up.giver).online)) return null;
  const { id, name } = player(up.giver);
  return h(
    "div.choices",
    button(t("host.skip", { name }), sends("skip", skipping())),
    button(t(up.guessers.length ? "host.lend_or_replace" : "host.find_a_team"), () => openSeat(id)),
  );
}
