// The big screen in a turn and between two.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { confetti } from "../ending/podium.js";
import { newLeader } from "../game/piles.js";
import { face, huddle } from "../parts/faces.js";
import { hourglass, LAST_SECONDS } from "../parts/hourglass.js";
import { emblem, teamColour } from "../parts/icons.js";
import { play } from "../parts/sound.js";
import { beat } from "../session/scene.js";
import { player, table } from "../session/session.js";
import { cardsLeft, leadTaken, roundResult, showsResult, whoGuesses } from "../turn/between.js";
import { mascot } from "../turn/mascot.js";
import { newRule, ruleLine } from "../turn/rule.js";
import { canvas } from "../turn/sketch.js";
import { exchange } from "../turn/typed.js";
import { title } from "../turn/watcher.js";
import { stageName } from "./gathering.js";
import { scoreboard } from "./scoreboard.js";

/** @import { TurnNow } from "../session/turn.js" */

const [MOST_SLIPS, MOST_IN_THE_STACK, LEAD_SECONDS] = [8, 24, 3];

/** @param {number} count */
function deck(count) {
  const length = Math.min(count, Math.ceil(count / 2) + 2, MOST_IN_THE_STACK);
  return [
    h(
      "div.deck",
      { style: { "--cards": length } },
      Array.from({ length }, (_, index) => h("i", { style: { "--n": index } })),
    ),
    count !== 1 && h("h2", cardsLeft(count)),
  ];
}

/** @param {{ giver: number, team: number }} playing @param {string} [mood] */
const spotlit = ({ giver, team }, mood) =>
  h("div.badged.spotlit", { style: teamColour(team) }, face(player(giver), mood), emblem(team));

/** @param {string[]} names */
function slips(names) {
  const shown = names.length > MOST_SLIPS ? names.slice(1 - MOST_SLIPS) : names;
  const count = names.length - shown.length;
  return h(
    "ul.slips",
    shown.map((name) => h("li.slip", { key: name }, name)),
    count > 0 && h("li.caption", t("play.and_more", { count })),
  );
}

/** @param {TurnNow} turn */
export function inTurn(turn) {
  const running = turn.stage === "running";
  const clock = hourglass(turn.leftMs, turn.limit_ms, running);
  const shown = turn.drawn ? canvas(turn) : turn.typed && exchange(turn);
  const news = running ? turn.cardsLeft === 1 && cardsLeft(1) : title(turn);
  const state = news && h("h2.banner", { key: news }, news);
  const latest = Object.values(turn.progress.landed).slice(-1);
  const ending = running && turn.leftMs <= LAST_SECONDS * 1000;
  return [
    ending && h("div.alarm"),
    h(
      "div.set.turn",
      h(
        "section.giving.column.fits",
        spotlit(turn, ending || turn.stage === "buzzed" ? "despair" : "think"),
        h("h1", stageName(player(turn.giver))),
        h("p.caption", t("play.gives_clues_to", { guessers: whoGuesses(turn) })),
      ),
      h(
        "section.centre.column",
        shown || [
          clock,
          h("div.latest.column.fits", state || (latest.length ? slips(latest) : h("h2", ruleLine()))),
        ],
      ),
      h("section.side.column.fits", shown && [clock, state], deck(turn.cardsLeft)),
    ),
    scoreboard(turn),
  ];
}

function upNext() {
  const { up } = table;
  if (!up) return null;
  const who = player(up.giver);
  return h(
    "section.giving.column.fits",
    h("p.caption", t("play.next")),
    spotlit(up),
    h("h2.headliner", stageName(who)),
    h(
      "p.caption",
      who.online ? t("play.gives_clues_to", { guessers: whoGuesses(up) }) : t("play.is_offline"),
    ),
  );
}

export const disputed = () => table.review?.plays.find((play) => play.challenger !== null);

/** @param {import("../protocol").ReviewView} review */
function justWon({ giver, plays }) {
  const won = plays.flatMap((play) => (play.result === "guessed" && play.name) || []);
  const points = plays.reduce((sum, play) => sum + play.points, 0);
  const dispute = disputed();
  if (dispute)
    return h(
      "section.recap.column.fits",
      { key: "dispute" },
      h("div.haul", face(player(dispute.challenger ?? 0), "think"), h("b", "?!")),
      h("h1.banner", t("play.challenged_by", { name: player(dispute.challenger ?? 0).name })),
      slips([dispute.name ?? ""]),
    );
  return h(
    "section.recap.column.fits",
    h(
      "div.haul",
      face(player(giver), points > 0 ? "cheer" : "despair"),
      h("b", { "aria-hidden": true }, points > 0 && "+", points),
      h("h1", t("play.turn_result", { name: player(giver).name, count: won.length })),
    ),
    won.length > 0 && slips(won),
    table.moment !== "final" && h("p.caption", cardsLeft(table.cards_left)),
  );
}

/** A change of leader has the stage for a moment, before the turn that brought it about. */
export const showsLead = () =>
  table.moment === "between" &&
  !table.new_round &&
  !disputed() &&
  Boolean(newLeader()) &&
  !beat(LEAD_SECONDS);

const overtaking = () =>
  h(
    "section.overtaking.column.fits",
    { mount: () => play("lead") },
    confetti(),
    huddle(newLeader()?.faces ?? [], "cheer"),
    leadTaken("h1.banner"),
  );

const lastCall = () =>
  h(
    "section.column.fits",
    { mount: () => play("reveal") },
    mascot("cheer"),
    h("h1.banner", t("play.that_was_the_last")),
    h("h2", t("play.check_the_last")),
  );

export function betweenTurns() {
  const { review } = table;
  // The totals are held back from the last review, for the ending to reveal.
  if (table.moment === "final") return h("div.set.interval.last-call", lastCall(), review && justWon(review));
  if (showsResult())
    return h("div.set", h("section.column.fits", { mount: () => play("reveal") }, confetti(), roundResult()));
  const recap = review && (disputed() || !table.new_round) && justWon(review);
  return [
    h(
      "div.set.interval",
      showsLead() ? overtaking() : recap || h("section.column.fits", newRule()),
      upNext(),
    ),
    table.next_turn > 1 && scoreboard(),
  ];
}
