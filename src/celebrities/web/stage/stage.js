// The big screen: a game show, read from a sofa. Only a wide screen with no seat loads this folder.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { playAgain } from "../ending/screen.js";
import { hostTools } from "../game/host-tools.js";
import { openMenuWith } from "../game/menu.js";
import { button, iconButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { spacedCode } from "../parts/my-games.js";
import { openSheet } from "../parts/overlays.js";
import { preference } from "../parts/preferences.js";
import { cardSources, roundTitle, rulesName } from "../parts/rules.js";
import { skipShow } from "../session/scene.js";
import { code, is, may, sends, table, thisRound, you } from "../session/session.js";
import { nextStep, showsResult } from "../turn/between.js";
import { claims, review } from "../turn/review.js";
import { turnControls } from "../turn/watcher.js";
import { finale, isCeremony } from "./finale.js";
import { fit } from "./fit.js";
import { gathering, preparing, teamsRevealed } from "./gathering.js";
import { allTables, tablesRevealed } from "./group.js";
import { playMusic } from "./music.js";
import { betweenTurns, disputed, inTurn, showsLead } from "./play.js";

/** @import { TurnNow } from "../session/turn.js" */

/** @param {TurnNow} [turn] */
function scene(turn) {
  if (turn) return inTurn(turn);
  switch (table.moment) {
    case "lobby":
      return gathering();
    case "writing":
    case "hands":
      return preparing();
    case "teams":
      return table.rules.teams.tables ? tablesRevealed() : teamsRevealed();
    case "tables":
      return allTables();
    case "over":
      return finale();
    default:
      return betweenTurns();
  }
}

/** What a host with no phone must be able to do. Everybody else's big screen has only the menu. @param {TurnNow} [turn] */
function controls(turn) {
  if (!is("host")) return null;
  if (turn) return turnControls(turn);
  if (may("begin")) return button(t("play.lets_play"), sends("begin"), { look: "main" });
  if (table.moment === "over") return playAgain();
  return [
    hostTools()?.stopWaiting(),
    hostTools()?.unstick(),
    you.claims && button(t("play.rule_on_it"), openReview),
    (may("finish") || (disputed() && may("rule"))) && nextStep(),
  ];
}

const openReview = () =>
  openSheet(t("play.last_turn"), () => [claims(), table.review && review(table.review)]);

const menu = () =>
  openMenuWith(() => [
    may("draw_teams") && hostTools()?.teamTools(),
    table.review && is("host") && button(t("play.last_turn"), openReview, { icon: "cards" }),
    preference(t("play.music"), "no music"),
  ]);

/** @param {TurnNow} [turn] */
export function stage(turn) {
  const playing = table.moment !== "over" && (turn || table.review || table.up);
  const result = !turn && showsResult();
  const round = table.round - Number(result);
  const { kind } = result ? table.rules.rounds[round] : thisRound();
  const skippable = result || showsLead() || isCeremony();
  playMusic(!turn && table.moment !== "over");
  const title = playing
    ? [icon(kind), `${t("rules.round", { number: round + 1 })} · ${roundTitle(kind)}`]
    : `${rulesName(table.rules.name)} · ${cardSources(table.rules.deck)}`;
  return h(
    "main.stage",
    { key: table.scene, after: fit, class: `${turn?.stage ?? ""} ${playing ? `round-${kind}` : ""}` },
    h(
      "header.fits",
      h("p.billed", title),
      table.moment !== "lobby" && h("p.door-code", spacedCode(code)),
      h(
        "div.corner",
        skippable && button(t("play.skip_show"), skipShow, { look: "plain", key: "skip" }),
        controls(turn),
        iconButton("menu", t("play.menu"), menu),
      ),
    ),
    scene(turn),
  );
}
