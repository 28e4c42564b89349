// The big screen in a turn and between two.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { leader, newLeader, sides } from "../game/piles.js";
import { face } from "../parts/faces.js";
import { hourglass, LAST_SECONDS } from "../parts/hourglass.js";
import { emblem, icon, teamColour } from "../parts/icons.js";
import { sideName } from "../parts/score-sheet.js";
import { play } from "../parts/sound.js";
import { player, table } from "../session/session.js";
import { cardsLeft, lastCard, leadTaken, roundResult, showsResult, whoGuesses } from "../turn/between.js";
import { mascot } from "../turn/mascot.js";
import { newRule, ruleLine } from "../turn/rule.js";
import { canvas } from "../turn/sketch.js";
import { exchange } from "../turn/typed.js";
import { title } from "../turn/watcher.js";

/** @import { TurnNow } from "../session/turn.js" */

const [MOST_IN_A_ROW, MOST_FACES, MOST_SLIPS, MOST_IN_THE_STACK] = [7, 5, 9, 24];

/** @param {TurnNow} [turn] */
function scoreboard(turn) {
  const all = sides();
  const rows = Math.ceil(all.length / (all.length > 2 * MOST_IN_A_ROW ? 11 : MOST_IN_A_ROW));
  const [ahead, up] = [leader(), (turn ?? table.up)?.team];
  return h(
    "ul.scoreboard",
    {
      "aria-label": t("play.scores"),
      class: all.length > 4 ? "many" : "few",
      style: { "--columns": Math.ceil(all.length / rows) },
    },
    all.map((side) =>
      h(
        "li",
        { key: side.id, class: side.id === up && "up", style: teamColour(side.id) },
        emblem(side.id),
        h(
          "div.who",
          h("bdi", sideName(side, table.neighbours)),
          h(
            "div.huddle",
            side.faces.slice(0, MOST_FACES).map((one) => face({ face: one })),
          ),
        ),
        h("b", { key: side.total }, side.total),
        side.id === ahead && icon("crown"),
        turn && side.id === up && turn.won > 0 && h("i.flying", { key: turn.won, mount: flyFromDeck }),
      ),
    ),
  );
}

/** @param {HTMLElement} card */
function flyFromDeck(card) {
  const [from, to] = [document.querySelector(".deck, .clock"), card.parentElement].map((part) =>
    part?.getBoundingClientRect(),
  );
  if (!from || !to) return;
  card.style.setProperty(
    "--from",
    `${from.x + from.width / 2 - to.x - to.width / 2}px, ${from.y + from.height / 2 - to.y - to.height / 2}px`,
  );
}

/** @param {number} count */
const deck = (count) =>
  h(
    "section.stock",
    h(
      "div.deck",
      Array.from({ length: Math.min(count, Math.ceil(count / 2) + 2, MOST_IN_THE_STACK) }, (_, index) =>
        h("i", { style: { "--n": index } }),
      ),
    ),
    h("h2", { class: count === 1 && "last" }, cardsLeft(count)),
  );

/** @param {{ giver: number, team: number }} playing @param {string} [mood] */
const spotlit = ({ giver, team }, mood) => h("div.badged.spotlit", face(player(giver), mood), emblem(team));

/** @param {string[]} names */
const slips = (names) =>
  h(
    "ul.slips",
    names.slice(-MOST_SLIPS).map((name) => h("li.slip", { key: name }, name)),
    names.length > MOST_SLIPS && h("li", `+${names.length - MOST_SLIPS}`),
  );

/** @param {TurnNow} turn */
export function inTurn(turn) {
  const running = turn.stage === "running";
  const clock = hourglass(turn.leftMs, turn.limit_ms, running);
  const shown = turn.drawn ? canvas(turn) : turn.typed && exchange(turn);
  return [
    running && turn.leftMs <= LAST_SECONDS * 1000 && h("div.alarm"),
    h(
      "div.set.turn",
      h(
        "section.giving.fits",
        spotlit(turn, "think"),
        h("h1", player(turn.giver).name),
        h("p", t("play.gives_clues_to", { guessers: whoGuesses(turn) })),
      ),
      h(
        "section.centre",
        shown || [
          clock,
          running ? h("p.caption", ruleLine()) : h("h2.state", title(turn)),
          slips(Object.values(turn.progress.landed).slice(-2)),
        ],
      ),
      h("div.side", shown && [clock, !running && h("h2.state", title(turn))], deck(turn.cardsLeft)),
    ),
    scoreboard(turn),
  ];
}

function upNext() {
  const { up } = table;
  if (!up) return null;
  const who = player(up.giver);
  return h(
    "section.giving.fits",
    h("p.caption", t("play.next")),
    spotlit(up),
    h("h2.headliner", who.name),
    h("p", who.online ? t("play.gives_clues_to", { guessers: whoGuesses(up) }) : t("play.is_offline")),
  );
}

/** @param {import("../protocol").ReviewView} review */
function justWon({ giver, plays }) {
  const won = plays.flatMap((play) => play.name ?? []);
  const disputed = plays.find((play) => play.challenger !== null);
  return h(
    "section.recap.fits",
    { mount: () => newLeader() && play("lead") },
    leadTaken(),
    h("h1", t("play.turn_result", { name: player(giver).name, count: won.length })),
    disputed
      ? [
          h("p.caption", t("play.challenged_by", { name: player(disputed.challenger ?? 0).name })),
          slips([disputed.name ?? ""]),
        ]
      : won.length
        ? slips(won)
        : mascot("statue"),
    table.moment !== "final" && h("p.caption", cardsLeft(table.cards_left)),
  );
}

export function betweenTurns() {
  const { review } = table;
  // The totals are held back from the last review, for the ending to reveal.
  if (table.moment === "final") return h("div.set.interval.last-call", lastCard(), review && justWon(review));
  if (showsResult()) return h("div.set.fits", { key: "result", mount: () => play("reveal") }, roundResult());
  return [
    h(
      "div.set.interval",
      review && !table.new_round ? justWon(review) : h("section.fits", newRule()),
      upNext(),
    ),
    scoreboard(),
  ];
}
