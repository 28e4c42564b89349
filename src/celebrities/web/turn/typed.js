// A typed turn: the exchange that everybody reads, and a line to type in for those who play.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, iconButton } from "../parts/controls.js";
import { face } from "../parts/faces.js";
import { icon } from "../parts/icons.js";
import { roundTitle } from "../parts/rules.js";
import { perScene } from "../session/scene.js";
import { is, may, player, send, sends, table, thisRound } from "../session/session.js";
import { cardInHand } from "./card.js";
import { emojiPicker } from "./emoji.js";
import { cover, isCovered, ownGuesser, uncover } from "./hand-over.js";
import { openKeyboard } from "./keyboard.js";
import { isWordless, ruleLine } from "./rule.js";
import { canvas, easel } from "./sketch.js";
import { tapButton } from "./taps.js";
import { hurryButton, whoPlays } from "./watcher.js";

/** @import { TurnNow } from "../session/turn.js" */

const MOODS = { clue: "calm", right: "cheer", nearly: "think", wrong: "despair" };
/** By card, so that nothing half typed is left over for the next one. */
const texts = perScene(() => /** @type {Record<string, string>} */ ({}));

/** @param {TurnNow} turn */
export function typedTurn(turn) {
  const covered = isCovered(turn);
  const giving = is("giver") && !covered;
  return h(
    "main.typed",
    {
      key: `typed ${turn.number} ${covered}`,
      class: `${giving ? "giving" : ""} ${turn.drawn ? "drawing" : ""}`,
      onclick: openKeyboard,
    },
    covered ? handedOver(turn) : giving ? giverParts(turn) : tableParts(turn),
  );
}

/** @param {string} label @param {(() => unknown) | false | undefined} action */
const offered = (label, action, props = {}) =>
  button(label, action || (() => {}), {
    class: action ? "" : "spent",
    "aria-disabled": !action,
    ...props,
  });

/** @param {TurnNow} turn */
function giverParts(turn) {
  const last = turn.lines.at(-1);
  return [
    h("h1.unseen", whoPlays(turn)),
    cardInHand(turn),
    turn.drawn && easel(turn),
    exchange(turn),
    // Each keeps its place, and is dimmed while it does not apply.
    h(
      "div.taps",
      thisRound().passes !== 0 && [tapButton(turn, "pass", "pass"), tapButton(turn, "undo", "undo")],
      ownGuesser(turn) &&
        offered(
          t("play.hand_to", { name: player(ownGuesser(turn) ?? 0).name }),
          last?.card === turn.card && cover,
        ),
      offered(
        t("play.accept"),
        last && may("accept") && sends("accept", { turn: turn.number, card: last.card }),
        { icon: "check", "data-about": turn.lines.length },
      ),
    ),
    !turn.drawn && composer(turn, "clue"),
  ];
}

/** @param {TurnNow} turn */
const tableParts = (turn) => [
  h("h1", is("guesser") ? t("play.guess") : whoPlays(turn)),
  turn.drawn && canvas(turn),
  exchange(turn),
  is("guesser") && composer(turn, "guess"),
  hurryButton(turn),
];

/** The guesser has the giver's device, and gives it back when a new card is in hand. @param {TurnNow} turn */
function handedOver(turn) {
  const guessing = turn.lines.at(-1)?.card === turn.card;
  const holder = player((guessing && ownGuesser(turn)) || turn.giver);
  return [
    h("h1.hand-over", t("play.hand_to", { name: holder.name })),
    exchange(turn),
    button(t("play.i_am", { name: player(turn.giver).name }), () => uncover(turn), {
      look: guessing ? "plain" : "main",
      icon: "cards",
    }),
    guessing && composer(turn, "guess"),
  ];
}

/** @param {TurnNow} turn */
export function exchange(turn) {
  const toEnd = (/** @type {HTMLElement} */ log) => {
    const now = `${turn.lines.length} ${turn.card} ${log.clientHeight} ${log.scrollHeight}`;
    if (log.dataset.shown !== now) log.scrollTop = log.scrollHeight;
    log.dataset.shown = now;
  };
  const fresh = turn.lines.at(-1)?.card !== turn.card;
  const awaited = !fresh && turn.lines.at(-1)?.verdict === "clue" ? turn.guessers : [turn.giver];
  const thinker = awaited.map(player).find((who) => who.computer);
  const divider = (/** @type {number} */ card) =>
    h("p.divider", { key: card }, t("play.card_number", { number: card + 1 }));
  return h(
    "div.exchange",
    { role: "log", tabindex: 0, "aria-label": t("play.exchange"), after: toEnd },
    h("p.motto", icon(thisRound().kind), is("giver") ? ruleLine() : roundTitle(thisRound().kind)),
    turn.lines.map(({ card, player: who, text, verdict }, index) => [
      card !== turn.lines[index - 1]?.card && divider(card),
      h(
        "p.line",
        { key: index, class: `${verdict} ${card < turn.card ? "past" : ""}` },
        h("small.who", face(player(who), MOODS[verdict]), player(who).name),
        h("bdi", text || t("play.no_idea")),
        verdict !== "clue" &&
          text &&
          h(
            "small.verdict",
            verdict !== "nearly" && icon(verdict === "right" ? "check" : "close"),
            t(`play.verdict_${verdict}`),
          ),
      ),
    ]),
    fresh && divider(turn.card),
    thinker && h("p.thinker", { "aria-hidden": true }, face(thinker, "think")),
  );
}

/** @param {TurnNow} turn @param {"clue" | "guess"} type */
function composer(turn, type) {
  const key = `${turn.card} ${type}`;
  const text = texts()[key] ?? "";
  const emoji = type === "clue" && isWordless();
  const write = (/** @type {string} */ value) => {
    texts()[key] = value;
    redraw();
  };
  const say = async (/** @type {string} */ said) => {
    write("");
    const line = { turn: turn.number, card: turn.card, text: said };
    // A foul is given back to be mended, and so is a guess that came too soon, but not one too late.
    const heard = await (type === "clue"
      ? send(type, line)
      : send(type, { ...line, player: ownGuesser(turn) ?? 0 }));
    if (!heard && !texts()[key] && table.turn?.progress.card === turn.card) write(said);
  };
  const label = t(emoji ? "play.type_emoji" : `play.type_${type}`);
  // Tapping a button must not take the focus, or the keyboard would close.
  const keepFocus = { onmousedown: (/** @type {Event} */ event) => event.preventDefault() };
  return [
    h(
      "form.composer",
      { key: type, onsubmit: submits(() => text.trim() && say(text)) },
      h("input", {
        value: text,
        "aria-label": label,
        placeholder: label,
        maxlength: 200,
        autocomplete: "off",
        autocorrect: "off",
        enterkeyhint: "send",
        "data-first": !emoji,
        oninput: (/** @type {{ target: HTMLInputElement }} */ event) => write(event.target.value),
      }),
      emoji && iconButton("undo", t("play.rub_out"), () => write("")),
      h("button.round.yes", { "aria-label": t("play.send"), "data-quick": true, ...keepFocus }, icon("next")),
      type === "guess" &&
        offered(t("play.no_idea"), may("guess") && (() => say("")), {
          "data-about": turn.card,
          ...keepFocus,
        }),
    ),
    emoji && emojiPicker((picked) => write(text + picked)),
  ];
}
