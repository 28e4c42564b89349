// The steps that players do by themselves, and the cover that each waits behind on a device that others see.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { hostTools } from "../game/host-tools.js";
import { playerChip } from "../game/seat.js";
import { button, dock, waiting } from "../parts/controls.js";
import { face } from "../parts/faces.js";
import { icon } from "../parts/icons.js";
import { isOpenTo, lift } from "../session/covers.js";
import { names, player, present, table } from "../session/session.js";

/**
 * @template {{ player: number }} T
 * @param {T[] | undefined} tasks what the seats on this device still have to do
 * @param {(task: T) => import("../boot/dom.js").Child} screen
 */
export function privately(tasks = [], screen) {
  const open = tasks.find((task) => isOpenTo(task.player));
  return open ? screen(open) : tasks.length ? cover(tasks.map((task) => task.player)) : waitForOthers();
}

/** @param {number[]} ids */
export function cover([next, ...others]) {
  const iAm = (/** @type {number} */ id, /** @type {string} */ look) =>
    button(t("play.i_am", { name: player(id).name }), () => lift(id), { key: id, look });
  return h(
    "main.cover",
    { key: `${table.scene} ${next}` },
    face(player(next)),
    h("h1", t("play.hand_to", { name: player(next).name })),
    h("p", t("play.no_peeking")),
    h(
      "div.links",
      others.map((id) => iAm(id, "plain")),
    ),
    dock(hostTools()?.stopWaiting(), iAm(next, "main")),
  );
}

const busyPlayers = () => present().filter((who) => who.busy);

export function whoIsAwaited() {
  const busy = busyPlayers();
  if (!busy.length) return t("play.wait_for", { name: t("play.the_host") });
  return busy.length > 3
    ? t("play.wait_for_many", { count: busy.length })
    : t("play.wait_for", { name: names(busy.map((who) => who.id)) });
}

function waitForOthers() {
  return h(
    "main.cover",
    { key: "waiting" },
    icon("timer"),
    h("h1", t(`play.busy_${table.moment}`)),
    h("ul.roster", busyPlayers().map(playerChip)),
    dock(hostTools()?.stopWaiting(), waiting(whoIsAwaited())),
  );
}
