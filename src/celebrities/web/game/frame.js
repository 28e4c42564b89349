// What surrounds every screen of a game: the top bar, and whatever needs attention.
import { h } from "../boot/dom.js";
import { logo } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, iconButton } from "../parts/controls.js";
import { hourglass } from "../parts/hourglass.js";
import { icon } from "../parts/icons.js";
import { confirmThen } from "../parts/overlays.js";
import { roundTitle, rulesName } from "../parts/rules.js";
import { tableName } from "../parts/score-sheet.js";
import { door, is, link, may, player, sends, table, thisRound, you } from "../session/session.js";
import { hostTools } from "./host-tools.js";
import { openMenu } from "./menu.js";

const KNOCKS_SHOWN = 3;

/** @param {import("../session/turn.js").TurnNow} [turn] */
export function topBar(turn) {
  const { kind } = thisRound();
  const inPlay = table.up || table.review;
  const smallClock = turn && (is("giver") || turn.typed || turn.drawn);
  const where = table.group?.table != null && `${tableName(table.group.table)} · `;
  return h(
    "header.top",
    { class: smallClock && "timed" },
    smallClock
      ? [
          hourglass(turn.leftMs, turn.limit_ms, turn.stage === "running"),
          h(
            "p.tally",
            h(
              "strong",
              icon("check"),
              h("span.won", { key: turn.won }, turn.won),
              h("span.unseen", t("play.result_guessed")),
            ),
            h("small", t("play.cards_left", { count: turn.cardsLeft })),
          ),
          turn.stage === "running" && may("pause") && iconButton("pause", t("play.pause"), () => pause(turn)),
        ]
      : inPlay
        ? h(
            "p.title",
            icon(kind),
            h("span", h("small", where, t("rules.round", { number: table.round + 1 })), roundTitle(kind)),
          )
        : h("p.title", logo(), rulesName(table.rules.name)),
    !turn?.own && hostTools()?.allTables(),
    iconButton("menu", t("play.menu"), openMenu),
  );
}

/** @param {import("../session/turn.js").TurnNow} turn */
export const pause = (turn) =>
  sends("pause", { turn: turn.number, ...(is("giver") && { at: turn.usedMs }) })();

/** @param {import("../session/turn.js").TurnNow} [turn] */
export function alerts(turn) {
  // A giver's buttons must not move under their thumb.
  const busy = turn?.own;
  const offline =
    !link.online &&
    h(
      "p.offline",
      { role: "status" },
      icon("offline"),
      t(busy && turn.stage === "running" ? "play.offline_play_on" : "play.offline"),
    );
  const asks = !busy &&
    !door && [
      knocks(),
      you.lent?.[0] &&
        h(
          "div.alert",
          h("p", t("play.seat_was_lent", { name: player(you.lent[0]).name })),
          button(t("play.take_seat_back"), sends("claim", { player: you.lent[0] }), { look: "yes" }),
        ),
      you.asked &&
        h(
          "div.alert",
          h("p", t("play.wait_to_be_let_in")),
          button(t("play.cancel"), sends("turn_away", { knock: you.asked.id })),
        ),
      may("take_over") &&
        !table.host_online &&
        h("div.alert", h("p", t("play.host_gone")), button(t("play.take_over"), sends("take_over"))),
      table?.group?.on_hold && !is("host") && h("div.alert", h("p", t("play.on_hold"))),
    ];
  return h("aside.alerts", { "aria-label": t("play.alerts") }, offline, asks);
}

/** Seats back come first, so that a crowd of strangers cannot hide one. */
function knocks() {
  const all = [...(you.knocks ?? [])].sort(
    (one, other) => Number(one.player === null) - Number(other.player === null),
  );
  const refuseAll = () =>
    confirmThen(t("play.refuse_all", { count: all.length }), t("play.refuse_all_help"), sends("turn_away"));
  return [
    all.slice(0, KNOCKS_SHOWN).map(knock),
    all.length > KNOCKS_SHOWN && button(t("play.refuse_all", { count: all.length }), refuseAll),
  ];
}

/** @param {import("../protocol").KnockView} asked */
function knock({ id, name, player: seat, seat_name }) {
  const text =
    seat !== null
      ? t("play.knock_seat", { name: seat_name })
      : name
        ? t("play.knock_join", { name })
        : t("play.knock_watch");
  return h(
    "div.alert",
    { key: id },
    h("p", text),
    button(t("play.let_in"), sends("admit", { knock: id }), { look: "yes" }),
    name && hostTools()?.seatInstead(id, name),
    button(t("play.not_now"), sends("turn_away", { knock: id })),
  );
}
