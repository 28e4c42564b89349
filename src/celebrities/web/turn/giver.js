// The screen of the player giving clues, who is hardly looking at it.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { stayAwake } from "../parts/awake.js";
import { button } from "../parts/controls.js";
import { perScene } from "../session/scene.js";
import { isPending, send, sends, thisRound, you } from "../session/session.js";
import { cardInHand } from "./card.js";
import { holdKeyboard } from "./keyboard.js";
import { ruleLine } from "./rule.js";
import { easel } from "./sketch.js";
import { deaf, ignoreTaps, tapButton } from "./taps.js";

/** @import { TurnNow } from "../session/turn.js" */

const DEAF_AT_BUZZER_MS = 1000;
const shown = perScene(() => ({ stage: "" }));

/** @param {TurnNow} turn */
export function giver(turn) {
  const stage = `${turn.number} ${turn.stage}`;
  if (stage !== shown().stage) ignoreTaps(turn.stage === "buzzed" ? DEAF_AT_BUZZER_MS : undefined);
  shown().stage = stage;
  const round = thisRound();
  const drawing = turn.drawn && turn.stage === "running";
  const tools =
    turn.stage === "running"
      ? h(
          "div.taps",
          round.passes !== 0 && tapButton(turn, "pass", "pass"),
          you.giving?.may.includes("miss") && tapButton(turn, "miss", "close"),
          tapButton(turn, "undo", "undo"),
          tapButton(turn, "foul", "flag"),
        )
      : h("p.prompt", turn.stage === "buzzed" ? t(deaf ? "play.times_up" : "play.did_they") : ruleLine());
  return h(
    "main.giver",
    { key: stage, class: `${turn.stage} ${drawing ? "drawing" : ""}` },
    h("h1.unseen", t("play.your_turn")),
    tools,
    cardInHand(turn),
    drawing && easel(turn),
    h(
      "div.thumb",
      turn.stage === "running"
        ? tapButton(turn, "got", "check", { class: "got", "data-first": true })
        : turn.stage === "buzzed"
          ? lastCall(turn)
          : startClock(turn),
    ),
    h("p.keys", t("play.keys")),
  );
}

/** @param {TurnNow} turn */
function startClock(turn) {
  if (isPending("start_clock")) return h("p.prompt", t("play.one_moment"));
  const start = () => {
    if (deaf) return;
    stayAwake(true);
    if (turn.typed) holdKeyboard();
    send("start_clock", { turn: turn.number });
  };
  return button(t(turn.stage === "peek" ? "play.start_clock" : "play.resume"), start, {
    look: "got",
    icon: "timer",
    "data-first": true,
    "aria-disabled": deaf,
  });
}

/** @param {TurnNow} turn */
function lastCall(turn) {
  if (turn.answered) return h("p.prompt", t("play.one_moment"));
  const answer = (/** @type {boolean} */ got) =>
    sends("last_card", { turn: turn.number, card: turn.card, got });
  const focus = (/** @type {HTMLElement} */ no) => no.focus();
  return (
    !deaf && [
      button(t("play.no"), answer(false), { icon: "close", mount: focus }),
      button(t("play.yes"), answer(true), { look: "got", icon: "check" }),
    ]
  );
}
