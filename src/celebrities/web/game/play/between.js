// Between two turns: the round's rule, who is up, the last turn's review and the score.
import { h } from "../../boot/dom.js";
import { t } from "../../boot/words.js";
import { stayAwake } from "../../parts/awake.js";
import { button, dock, waiting } from "../../parts/controls.js";
import { emblem, icon } from "../../parts/icons.js";
import { fairPlay, roundDetails, roundLine } from "../../parts/rules.js";
import { hostTools } from "../host-tools.js";
import { liveScoreSheet, piles } from "../piles.js";
import { is, isShared, may, names, player, send, sends, table, thisRound, you } from "../session.js";
import { challenge, review } from "./review.js";

/** @import { Up } from "../../protocol" */

const LONG_NAME = 14;

export function between() {
  const { up, new_round: fresh } = table;
  const final = table.moment === "final";
  const sheet = final || (fresh && table.round > 0);
  return h(
    "main.wide",
    { key: `between ${table.next_turn}` },
    h(
      "div.columns",
      h(
        "div.stack",
        final
          ? h("div.hero", h("h1", t("play.that_was_the_last")), h("p", t("play.check_the_last")))
          : fresh && newRule(),
        up && upNext(up, fresh),
        table.review && review(table.review),
      ),
      h(
        "div.stack",
        sheet ? liveScoreSheet() : piles(),
        !fresh &&
          !final &&
          h(
            "p.reminder",
            roundLine(thisRound(), up?.typed),
            " ",
            t("play.cards_left", { count: table.cards_left }),
          ),
      ),
    ),
    dock(action(), hostTools()?.unstick()),
  );
}

function newRule() {
  const round = thisRound();
  return h(
    "div.hero.rule",
    icon(round.kind),
    h("p", t("play.round_of", { number: table.round + 1, count: table.rules.rounds.length })),
    h("h1", roundLine(round, table.up?.typed)),
    h(
      "ul.tags",
      roundDetails(round).map((text) => h("li", text)),
    ),
    h(
      "p.reminder",
      table.round ? t("play.same_cards", { count: table.cards_left }) : fairPlay(table.rules).join(" "),
    ),
  );
}

/** @param {Up} up @param {boolean} underRule */
function upNext({ team, giver, guessers }, underRule) {
  const who = player(giver);
  const mine = is("next_giver");
  const title = !mine
    ? t("play.up_next", { name: who.name })
    : isShared()
      ? t("play.hand_to", { name: who.name })
      : t("play.your_turn");
  const guessing = !mine && !isShared() && guessers.includes(you.seats[0]);
  const detail = !guessers.length
    ? t("play.no_partner")
    : guessing
      ? t("play.you_will_guess")
      : t("play.guessing", { name: names(guessers), count: guessers.length });
  return h(
    "div.up-next",
    { class: !underRule && "hero" },
    emblem(team),
    h(
      "div",
      h(underRule ? "h2" : "h1", { class: who.name.length > LONG_NAME && "long" }, title),
      h("p", detail),
      !who.online && h("p.tag", icon("offline"), t("play.name_is_offline", { name: who.name })),
    ),
  );
}

function action() {
  const { up } = table;
  const dispute = table.review && challenge(table.review);
  if (dispute) return dispute;
  if (may("finish"))
    return button(t("play.show_winner"), sends("finish", { turn: table.next_turn - 1 }), { look: "main" });
  if (!up) return waiting(t("play.wait_for_judge"));
  if (!may("start_turn"))
    return waiting(
      up.guessers.length ? t("play.wait_for", { name: player(up.giver).name }) : t("play.no_partner"),
    );
  const start = () => {
    stayAwake(true);
    send("start_turn", { turn: table.next_turn });
  };
  const label = table.rules.card_before_clock
    ? t("play.see_first_card")
    : t("play.start_turn", { count: Math.round(up.limit_ms / 1000) });
  return button(label, start, { look: "main" });
}
