// A turn as the guessers, the timekeeper, the other teams and the big screen see it.
import { h } from "../../boot/dom.js";
import { t } from "../../boot/words.js";
import { button, dock } from "../../parts/controls.js";
import { hourglass } from "../../parts/hourglass.js";
import { emblem, icon } from "../../parts/icons.js";
import { roundDetails, roundLine } from "../../parts/rules.js";
import { pause } from "../frame.js";
import { piles } from "../piles.js";
import { is, may, names, player, sends, table, thisRound } from "../session.js";

/** @import { TurnNow } from "../turn.js" */

/** @param {TurnNow} turn */
export const whoPlays = (turn) =>
  t("play.gives_to", { name: player(turn.giver).name, guessers: names(turn.guessers) });

/** @param {TurnNow} turn */
export const hurryButton = (turn) =>
  may("hurry") &&
  button(t("play.skip_watching"), sends("hurry", { turn: turn.number }), { look: "main", icon: "pass" });

/** @param {TurnNow} turn */
function title(turn) {
  if (turn.stage === "buzzed") return t("play.times_up");
  if (turn.stage === "paused") return t("play.paused");
  if (turn.stage === "peek") return t("play.getting_ready", { name: player(turn.giver).name });
  return is("guesser") ? t("play.guess") : whoPlays(turn);
}

/** @param {TurnNow} turn */
export function watcher(turn) {
  const giver = player(turn.giver);
  const round = thisRound();
  const running = turn.stage === "running";
  const inCharge = is("timekeeper") || is("host");
  return h(
    "main.wide.watcher",
    { key: `watch ${turn.number}`, class: turn.stage },
    h(
      "div.columns",
      h(
        "div.hero",
        h("h1", title(turn)),
        (is("guesser") || !running) && h("p.named", emblem(turn.team), whoPlays(turn)),
        !turn.typed && hourglass(turn.leftMs, turn.limit_ms, running),
        h(
          "p.count",
          h("strong", { key: turn.won }, t("play.cards_won", { count: turn.won })),
          t("play.cards_left", { count: turn.cardsLeft }),
        ),
        h(
          "p.reminder",
          is("guesser")
            ? [roundDetails(round)[0], " ", t(`rules.answer_${table.rules.answer}`)]
            : roundLine(round, turn.typed),
        ),
        is("timekeeper") && h("p.tag", icon("timer"), t("play.you_keep_time")),
        !giver.online && h("p.tag", icon("offline"), t("play.name_is_offline", { name: giver.name })),
      ),
      h(
        "div.stack",
        piles(),
        table.up && h("p.reminder", t("play.up_next", { name: player(table.up.giver).name })),
      ),
    ),
    dock(
      hurryButton(turn),
      inCharge && running && button(t("play.pause"), () => pause(turn), { icon: "pause" }),
      inCharge &&
        turn.stage === "paused" &&
        button(t("play.resume"), sends("start_clock", { turn: turn.number }), { look: "main" }),
      is("host") &&
        (turn.stage === "buzzed" || !giver.online) &&
        button(t("play.go_on_without", { name: giver.name }), sends("go_on", { moment: table.moment }), {
          look: "plain",
        }),
    ),
  );
}
