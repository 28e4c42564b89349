// A round's one rule, with an example of keeping it and one of breaking it.
import { h } from "../boot/dom.js";
import { knows, t } from "../boot/words.js";
import { icon } from "../parts/icons.js";
import { said } from "../parts/rules.js";
import { medium, player, table, thisRound } from "../session/session.js";
import { mascot } from "./mascot.js";

/** Whether a typed clue must be all emoji. */
export const isWordless = () => medium() === "gestures" || medium() === "drawing";

/** Gestures cannot be typed, and a computer player can't draw, so emoji stand in for them. */
function inEmoji() {
  const playing = table.turn ?? table.up;
  if (!playing || !isWordless()) return false;
  return medium() === "drawing"
    ? [playing.giver, ...playing.guessers].some((id) => player(id).computer)
    : playing.typed;
}

export const ruleLine = () =>
  thisRound().wording || t(inEmoji() ? "play.line_emoji" : `rules.${table.wording.rounds[table.round].line}`);

/** The guesses and the passes, which is all that changes from round to round. */
export const ruleDetails = () => table.wording.rounds[table.round].details.slice(0, 2).map(said);

function examples() {
  const cards = table.wording.names ? "name" : "thing";
  const kind = inEmoji() ? "emoji" : thisRound().kind;
  const example = (/** @type {string} */ verdict) =>
    [`play.example_${kind}_${cards}_${verdict}`, `play.example_${kind}_${verdict}`].find(knows);
  const [fair, foul] = [example("fair"), example("foul")];
  if (thisRound().wording || !fair || !foul) return null;
  return h(
    "div.example",
    h("p.slip", t(`play.example_card_${cards}`)),
    h("p.fair", icon("check"), h("span.unseen", t("play.example_fair")), t(fair)),
    h("p.foul", icon("close"), h("span.unseen", t("play.example_foul")), t(foul)),
  );
}

export const newRule = () =>
  h(
    "div.hero.rule",
    mascot(thisRound().kind),
    h("p.round-of", t("play.round_of", { number: table.round + 1, count: table.rules.rounds.length })),
    h("h1", ruleLine()),
    examples(),
    h("p.reminder", ruleDetails().join(" ")),
  );
