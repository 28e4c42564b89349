// The host's part of the menu.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { addByName, roster } from "../game/lobby.js";
import { opens } from "../game/menu.js";
import { button } from "../parts/controls.js";
import { may, table, you } from "../session/session.js";
import { printForm } from "../shelf/print-form.js";
import { houseRules } from "./house-rules.js";
import { moveToPhone } from "./move-to-phone.js";
import { asking, goOn, skip } from "./moving-on.js";
import { addComputer } from "./players.js";
import { teamOptions } from "./team-tools.js";

export function hostMenu() {
  const { turn, review, up, group } = table;
  const players = () => [
    roster(),
    h("div.choices", button(t("play.add_by_name"), addByName, { icon: "plus" }), addComputer()),
    watchers(),
  ];
  const last = turn?.number ?? review?.turn;
  const end = group
    ? group.table === null
      ? "host.end_all"
      : "host.end_table"
    : up || review
      ? "host.end_game"
      : "host.back_to_lobby";
  const unsent = turn && !turn.typed ? ` ${t("host.unsent_taps")}` : "";
  const passing = { icon: "pass" };
  return h(
    "div.menu",
    goOn(passing),
    skip(false, passing),
    skip(true, passing),
    last && asking(t("host.replay"), t("host.replay_help"), "replay", { turn: last }, { icon: "undo" }),
    may("rename") && [
      opens("host.players", "people", players),
      opens("host.team_options", "people", teamOptions),
    ],
    may("set_rules") && opens("host.house_rules", "sliders", houseRules),
    moveToPhone(),
    opens("tools.print", "print", () => printForm(table.rules, table.lobby?.list)),
    asking(
      t(end),
      t(end === "host.back_to_lobby" ? `${end}_help` : "host.end_game_help") + unsent,
      "end_game",
      {},
      { icon: "flag" },
    ),
  );
}

/** Screens that have been let in and hold no seat. */
export const watchers = () =>
  you.watchers?.map(({ id, online }, index) => {
    const name = t("host.watcher", { number: index + 1 });
    return h(
      "div.row",
      { key: id },
      h("div", h("strong", name), !online && h("small", t("play.is_offline"))),
      asking(t("play.remove", { name }), t("host.show_out_help"), "show_out", { watcher: id }),
    );
  });
