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
import { cardSources, rulesName } from "../parts/rules.js";
import { skipShow } from "../session/scene.js";
import { code, is, may, sends, table, thisRound, you } from "../session/session.js";
import { nextStep } from "../turn/between.js";
import { claims, review } from "../turn/review.js";
import { turnControls } from "../turn/watcher.js";
import { finale } from "./finale.js";
import { gathering, preparing, teamsRevealed } from "./gathering.js";
import { allTables, tablesRevealed } from "./group.js";
import { playMusic } from "./music.js";
import { betweenTurns, inTurn } from "./play.js";

/** @import { TurnNow } from "../session/turn.js" */

const TIGHTEST_FIT = 3;

/** Nobody scrolls a television. Each step of `data-fit` shrinks the large type, and then drops a detail. @param {HTMLElement} main */
function fit(main) {
  const parts = [main, ...main.querySelectorAll(".set, .fits")];
  const spills = () =>
    parts.some(
      (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1,
    );
  // Only the layout counts, and not where an animation has put something for the moment.
  const shape = `${main.textContent?.length} ${main.querySelectorAll("*").length} ${innerWidth} ${innerHeight} ${document.fonts.status}`;
  if (main.dataset.shape === shape) return;
  const moving = main
    .getAnimations({ subtree: true })
    .map((animation) => /** @type {const} */ ([animation, animation.effect]));
  for (const [animation] of moving) animation.effect = null;
  let step = 0;
  do main.dataset.fit = "123".slice(0, step);
  while (spills() && step++ < TIGHTEST_FIT);
  main.dataset.shape = shape;
  for (const [animation, effect] of moving) animation.effect = effect;
}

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
  const last = table.review;
  const toRule = you.claims || last?.plays.some((play) => play.challenger !== null);
  return [
    hostTools()?.stopWaiting(),
    hostTools()?.unstick(),
    toRule ? button(t("play.rule_on_it"), openReview, { look: "main" }) : may("finish") && nextStep(),
  ];
}

const openReview = () =>
  openSheet(t("play.last_turn"), () => [
    claims(),
    !may("finish") && nextStep(),
    table.review && review(table.review),
  ]);

const menu = () =>
  openMenuWith(() => [
    may("draw_teams") && hostTools()?.teamTools(),
    table.review && is("host") && button(t("play.last_turn"), openReview, { icon: "cards" }),
    preference(t("play.music"), "no music"),
  ]);

/** @param {TurnNow} [turn] */
export function stage(turn) {
  const playing = turn || table.review || table.up;
  const { kind } = thisRound();
  playMusic(!turn && table.moment !== "over");
  const title = playing
    ? [icon(kind), `${t("rules.round", { number: table.round + 1 })} · ${t(`rules.title_${kind}`)}`]
    : `${rulesName(table.rules.name)} · ${cardSources(table.rules.deck)}`;
  const skip = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).closest("button") || skipShow();
  return h(
    "main.stage",
    { key: table.scene, after: fit, onclick: skip, onkeydown: skip, class: turn?.stage },
    h(
      "header",
      h("p.billed", title),
      table.moment !== "lobby" && h("p.door-code", spacedCode(code)),
      h("div.corner", controls(turn), iconButton("menu", t("play.menu"), menu)),
    ),
    scene(turn),
  );
}
