// Running a group at several tables.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { button, iconButton } from "../parts/controls.js";
import { sends, table, you } from "../session/session.js";

export const arrangeTables = () =>
  h(
    "div.row",
    h("p.quiet", t("host.arrange_tables")),
    button(t("host.draw_again"), sends("draw_teams"), { icon: "shuffle" }),
  );

export function runTables() {
  const on = !table.group?.on_hold;
  return [
    you.seats.length > 0 && button(t("host.my_table"), sends("visit", { table: "own" })),
    button(
      t(on ? "host.pause_all" : "host.resume_all"),
      sends("hold", { on }),
      on ? { icon: "pause" } : { look: "main" },
    ),
  ];
}

/** The way back out of a table. */
export const allTables = () =>
  table.group?.table != null && iconButton("people", t("play.all_tables"), sends("visit", { table: "all" }));
