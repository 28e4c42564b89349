// A turn as the guessers, the timekeeper, the other teams and the big screen see it.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { pause } from "../game/frame.js";
import { hostTools } from "../game/host-tools.js";
import { piles } from "../game/piles.js";
import { button, dock } from "../parts/controls.js";
import { face } from "../parts/faces.js";
import { hourglass } from "../parts/hourglass.js";
import { emblem, icon } from "../parts/icons.js";
import { said } from "../parts/rules.js";
import { is, may, player, sends, table } from "../session/session.js";
import { cardsLeft, whoGuesses } from "./between.js";
import { ruleDetails, ruleLine } from "./rule.js";
import { canvas } from "./sketch.js";

/** @import { TurnNow } from "../session/turn.js" */

/** @param {TurnNow} turn */
export const whoPlays = (turn) =>
  t("play.gives_to", { name: player(turn.giver).name, guessers: whoGuesses(turn) });

/** @param {TurnNow} turn */
export const hurryButton = (turn) =>
  may("hurry") &&
  button(t("play.skip_watching"), sends("hurry", { turn: turn.number }), { look: "main", icon: "pass" });

/** @param {TurnNow} turn */
export function title(turn) {
  if (turn.stage === "buzzed") return t("play.times_up");
  if (turn.stage === "paused") return t("play.paused");
  if (turn.stage === "peek") return t("play.getting_ready", { name: player(turn.giver).name });
  return is("guesser") ? t("play.guess") : whoPlays(turn);
}

/** @param {TurnNow} turn */
export function watcher(turn) {
  const giver = player(turn.giver);
  const running = turn.stage === "running";
  return h(
    "main.wide.watcher",
    { key: `watch ${turn.number}`, class: turn.stage },
    h(
      "div.columns",
      h(
        "div.hero",
        !turn.drawn && h("div.badged", face(giver), emblem(turn.team)),
        h("h1", title(turn)),
        (is("guesser") || !running) && h("p", whoPlays(turn)),
        turn.drawn ? canvas(turn) : !turn.typed && hourglass(turn.leftMs, turn.limit_ms, running),
        h(
          "p.count",
          h("strong", { key: turn.won }, t("play.cards_won", { count: turn.won })),
          h("span", { class: turn.cardsLeft === 1 && "last" }, cardsLeft(turn.cardsLeft)),
        ),
        h("p.reminder", is("guesser") ? [ruleDetails()[0], " ", said(table.wording.answer)] : ruleLine()),
        is("timekeeper") && h("p.tag", icon("timer"), t("play.you_keep_time")),
        !giver.online && h("p.tag", icon("offline"), t("play.name_is_offline", { name: giver.name })),
      ),
      h(
        "div.stack",
        piles(),
        table.up && h("p.reminder", t("play.up_next", { name: player(table.up.giver).name })),
      ),
    ),
    dock(turnControls(turn)),
  );
}

/** @param {TurnNow} turn */
export function turnControls(turn) {
  const inCharge = is("timekeeper") || is("host");
  return [
    hostTools()?.stopWaiting(),
    hurryButton(turn),
    inCharge && turn.stage === "running" && button(t("play.pause"), () => pause(turn), { icon: "pause" }),
    inCharge &&
      turn.stage === "paused" &&
      may("start_clock") &&
      button(t("play.resume"), sends("start_clock", { turn: turn.number }), { look: "main" }),
  ];
}
