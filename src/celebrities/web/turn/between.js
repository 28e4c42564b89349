// Between two turns: a round's result or its rule, who is up, the last turn's review and the score.
import { h } from "../boot/dom.js";
import { listed, t } from "../boot/words.js";
import { hostTools } from "../game/host-tools.js";
import { newLeader, piles, sides } from "../game/piles.js";
import { stayAwake } from "../parts/awake.js";
import { button, dock, waiting } from "../parts/controls.js";
import { face, huddle } from "../parts/faces.js";
import { emblem, icon, teamColour } from "../parts/icons.js";
import { sideName, tableName } from "../parts/score-sheet.js";
import { isLifted, lift, liftForNextTurn } from "../session/covers.js";
import { beat, skipShow } from "../session/scene.js";
import { is, isShared, may, names, player, send, sends, table, you } from "../session/session.js";
import { holdKeyboard } from "./keyboard.js";
import { mascot } from "./mascot.js";
import { challenge, claims, review } from "./review.js";
import { newRule } from "./rule.js";

/** @import { Up } from "../protocol" */

const LONG_NAME = 14;
const RESULT_SECONDS = 5;
const MOST_NAMED = 3;
const MOST_BARS = 5;

/** A round ends on its own result, and the next one's rule follows. With one team there is nothing to compare. */
export const showsResult = () =>
  table.new_round &&
  table.round > 0 &&
  Boolean(table.review) &&
  table.teams.length > 1 &&
  !beat(RESULT_SECONDS);

export function between() {
  const { up, new_round: fresh } = table;
  const final = table.moment === "final";
  const result = showsResult();
  return h(
    "main",
    { key: table.scene, class: !final && "wide" },
    h(
      "div",
      { class: !final && "columns" },
      h(
        "div.stack",
        table.group?.table != null && table.next_turn === 1 && h("p.at-table", tableName(table.group.table)),
        final ? lastCard() : result ? roundResult(skipShow) : fresh && newRule(),
        !final && !fresh && leadTaken(),
        up && upNext(up, fresh),
        claims(),
        table.review && review(table.review),
      ),
      // The totals are held back from the last review, for the ending to reveal.
      !final &&
        table.next_turn > 1 &&
        h("div.stack", piles(), !fresh && h("p.reminder", cardsLeft(table.cards_left))),
    ),
    dock(hostTools()?.unstick(), nextStep()),
  );
}

/** @param {number} count */
export const cardsLeft = (count) => (count === 1 ? t("play.last_card") : t("play.cards_left", { count }));

const lastCard = () =>
  h("div.hero", mascot("cheer"), h("h1", t("play.that_was_the_last")), h("p", t("play.check_the_last")));

export function leadTaken(tag = "p") {
  const side = newLeader();
  return (
    side &&
    h(
      `${tag}.lead`,
      { style: teamColour(side.id) },
      icon("crown"),
      t("play.new_lead", { name: sideName(side, false) }),
    )
  );
}

/** @param {() => void} [skip] */
export function roundResult(skip) {
  const round = table.round - 1;
  const best = Math.max(1, ...sides().map((side) => side.scores[round]));
  const all = sides().sort((one, other) => other.scores[round] - one.scores[round]);
  const winners = all
    .filter((side) => side.scores[round] === best)
    .map((side) => sideName(side, table.neighbours));
  const number = round + 1;
  return h(
    "div.hero.result",
    h(
      "h1",
      winners.length === 1
        ? t("play.round_goes_to", { number, name: listed(winners) })
        : t("play.round_shared", { number }),
    ),
    h(
      "ol.bars",
      all.slice(0, MOST_BARS).map((side) =>
        h(
          "li",
          {
            key: side.id,
            style: { ...teamColour(side.id), "--share": Math.max(0, side.scores[round]) / best },
          },
          huddle(side.faces, side.scores[round] === best ? "cheer" : "calm"),
          h("div", h("bdi", sideName(side, table.neighbours)), h("span", h("i"))),
          h("b", side.scores[round]),
        ),
      ),
    ),
    skip && button(t("play.next_rule"), skip, { look: "plain" }),
  );
}

/** Many guessers are named by their team. @param {{ team: number, guessers: number[] }} playing */
export function whoGuesses({ team, guessers }) {
  const side = sides().find(({ id }) => id === team);
  return guessers.length > MOST_NAMED && side ? sideName(side, table.neighbours) : names(guessers);
}

/** @param {Up} up @param {boolean} underRule */
function upNext(up, underRule) {
  const who = player(up.giver);
  const mine = is("next_giver");
  const title = !mine
    ? t("play.up_next", { name: who.name })
    : isShared()
      ? t("play.hand_to", { name: who.name })
      : t("play.your_turn");
  const guessing = !mine && !isShared() && up.guessers.includes(you.seats[0]);
  const detail = !up.guessers.length
    ? t("play.no_partner")
    : guessing
      ? t("play.you_will_guess")
      : t("play.guessing", { name: whoGuesses(up) });
  return h(
    "div.up-next",
    { class: !underRule && "hero" },
    h("div.badged", face(who), emblem(up.team)),
    h(
      "div",
      h(underRule ? "h2" : "h1", { class: who.name.length > LONG_NAME && "long" }, title),
      h("p", detail),
      !who.online && h("p.tag", icon("offline"), t("play.name_is_offline", { name: who.name })),
    ),
  );
}

export function nextStep() {
  const { up, review } = table;
  const dispute = review && challenge(review);
  if (dispute) return dispute;
  if (may("finish"))
    return button(
      t(table.teams.length > 1 ? "play.show_winner" : "play.show_score"),
      sends("finish", { turn: table.next_turn - 1 }),
      { look: "main" },
    );
  if (!up) return waiting(t("play.wait_for_judge"));
  const { name } = player(up.giver);
  if (!may("start_turn"))
    return waiting(up.guessers.length ? t("play.wait_for", { name }) : t("play.no_partner"));
  if (is("lone_guesser"))
    return button(t("play.ready_to_guess"), sends("start_turn", { turn: table.next_turn }), { look: "main" });
  // The last giver still has this device, and their late Yes would land here.
  if (isShared() && is("giver") && !isLifted(up.giver))
    return button(t("play.i_am", { name }), () => lift(up.giver), { look: "main" });
  const start = () => {
    stayAwake(true);
    if (up.typed && !table.rules.card_before_clock) holdKeyboard();
    liftForNextTurn(up.giver);
    send("start_turn", { turn: table.next_turn });
  };
  const label = table.rules.card_before_clock
    ? t("play.see_first_card")
    : t("play.start_turn", { count: Math.round(up.limit_ms / 1000) });
  return button(label, start, { look: "main", "data-about": up.giver });
}
