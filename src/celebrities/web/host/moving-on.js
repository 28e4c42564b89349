// The host's ways to stop waiting for somebody. None can be undone, so each asks first and says what it costs.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { openSeat } from "../game/seat.js";
import { button } from "../parts/controls.js";
import { confirmThen } from "../parts/overlays.js";
import { may, names, player, present, sends, table } from "../session/session.js";

/**
 * @template {import("../protocol").Command["type"]} T
 * @param {string} label @param {string} cost @param {T} type @param {import("../session/session.js").Fields<T>} [fields]
 */
export const asking = (label, cost, type, fields, props = {}) =>
  may(type) && button(label, () => confirmThen(label, cost, sends(type, fields)), props);

const MOST_NAMED = 5;

/** Whatever the table is waiting for now, if the host can end the wait. */
export function goOn(props = {}) {
  const { turn, review, moment } = table;
  const named = { moment, turn: turn?.number ?? review?.turn };
  if (turn) {
    const { name, online } = player(turn.giver);
    const absent = !online || turn.stage === "buzzed";
    return asking(
      absent ? t("play.go_on_without", { name }) : t("host.end_turn"),
      t(absent ? "host.go_on_without_help" : "host.end_turn_help", { name }),
      "go_on",
      named,
      props,
    );
  }
  if (review)
    return (
      review.plays.some((play) => play.challenger !== null) &&
      asking(t("host.drop_challenges"), t("host.drop_challenges_help"), "go_on", named, props)
    );
  if (moment !== "writing" && moment !== "hands") return null;
  const busy = present()
    .filter((who) => who.busy)
    .map((who) => who.id);
  const name = busy.length > MOST_NAMED ? t("play.players", { count: busy.length }) : names(busy);
  return asking(
    t(`play.go_on_${moment}`),
    t(busy.length ? `host.go_on_${moment}_help` : "host.deal_help", { name }),
    "go_on",
    named,
    props,
  );
}

/** Offered on the screen itself only when the wait is the table's whole business. */
export function stopWaiting() {
  const { turn, review } = table;
  return (
    !review && (!turn || turn.stage === "buzzed" || !player(turn.giver).online) && goOn({ look: "plain" })
  );
}

/** @param {boolean} whole_team */
export function skip(whole_team, props = {}) {
  if (!table.up) return null;
  const { id, name } = player(table.up.giver);
  const key = whole_team ? "host.skip_team" : "host.skip";
  return asking(
    t(key, { name }),
    t("host.skip_help", { name }),
    "skip",
    { turn: table.next_turn, player: id, whole_team },
    props,
  );
}

/** Offered without being asked for, when the table is waiting for somebody who cannot play. */
export function unstick() {
  const { up } = table;
  if (!up || (up.guessers.length && player(up.giver).online)) return null;
  return h(
    "div.choices",
    skip(false),
    button(t(up.guessers.length ? "host.lend_or_replace" : "host.find_a_team"), () => openSeat(up.giver)),
  );
}
