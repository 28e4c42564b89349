// The two steps that players do by themselves, writing and reading a hand, on their own or a shared device.
import { h } from "../../boot/dom.js";
import { redraw } from "../../boot/page.js";
import { t } from "../../boot/words.js";
import { button, dock, waiting } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { playerChip } from "../seat.js";
import { isShared, may, names, player, present, sends, table } from "../session.js";

let uncovered = "";

/** @param {number} id */
const step = (id) => `${table.game} ${table.moment} ${id}`;

/**
 * @template {{ player: number }} T
 * @param {T[] | undefined} tasks what the seats on this device still have to do
 * @param {(task: T) => import("../../boot/dom.js").Child} screen
 */
export function privately(tasks = [], screen) {
  const open = isShared() ? tasks.find((task) => step(task.player) === uncovered) : tasks[0];
  return open ? screen(open) : tasks.length ? cover(tasks.map((task) => task.player)) : waitForOthers();
}

/** @param {number[]} ids */
function cover([next, ...others]) {
  const lift = (/** @type {number} */ id) => () => {
    uncovered = step(id);
    redraw();
  };
  return h(
    "main.cover",
    { key: step(next) },
    icon("phone"),
    h("h1", t("play.hand_to", { name: player(next).name })),
    h("p", t("play.no_peeking")),
    h(
      "div.links",
      others.map((id) =>
        button(t("play.i_am", { name: player(id).name }), lift(id), { key: id, look: "plain" }),
      ),
    ),
    dock(button(t("play.i_am", { name: player(next).name }), lift(next), { look: "main" }), goOn()),
  );
}

const goOn = () =>
  may("go_on") &&
  button(t(`play.go_on_${table.moment}`), sends("go_on", { moment: table.moment }), { look: "plain" });

function waitForOthers() {
  const busy = present().filter((who) => who.busy);
  return h(
    "main.cover",
    { key: "waiting" },
    icon("timer"),
    h("h1", t(`play.busy_${table.moment}`)),
    h("ul.roster", busy.map(playerChip)),
    dock(
      busy.length > 0 &&
        waiting(
          busy.length > 3
            ? t("play.wait_for_many", { count: busy.length })
            : t("play.wait_for", { name: names(busy.map((who) => who.id)) }),
        ),
      goOn(),
    ),
  );
}
