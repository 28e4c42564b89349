// What surrounds every screen of a game: the top bar, and whatever needs attention.
import { h } from "../boot/dom.js";
import { logo } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, iconButton } from "../parts/controls.js";
import { hourglass } from "../parts/hourglass.js";
import { icon } from "../parts/icons.js";
import { rulesName } from "../parts/rules.js";
import { hostTools } from "./host-tools.js";
import { openMenu } from "./menu.js";
import { door, is, link, may, player, sends, table, thisRound, you } from "./session.js";

const [LARGEST_FIT, SMALLEST_FIT] = [1.15, 0.6];
/** @type {{ turn?: number, fit: number }} */
let fitted = { fit: LARGEST_FIT };

/** Nobody scrolls a television, so its type is the largest that shows everything. @param {number} [turn] */
function fitBigScreen(turn) {
  const page = document.documentElement;
  if (you.seats.length || innerWidth < 960) return;
  // Within a turn it only shrinks, which saves trying every size again each second.
  if (turn === undefined || turn !== fitted.turn) fitted = { turn, fit: LARGEST_FIT };
  for (; ; fitted.fit -= 0.05) {
    page.style.setProperty("--fit", `${fitted.fit}`);
    if (page.scrollHeight <= innerHeight || fitted.fit < SMALLEST_FIT + 0.01) break;
  }
}

/** @param {import("./turn.js").TurnNow} [turn] */
export function topBar(turn) {
  const { kind } = thisRound();
  const inPlay = table.up || table.review;
  const smallClock = turn && (is("giver") || turn.typed);
  return h(
    "header.top",
    { class: smallClock && "timed", after: () => fitBigScreen(turn?.number) },
    smallClock
      ? [
          hourglass(turn.leftMs, turn.limit_ms, turn.stage === "running"),
          h(
            "p.tally",
            h(
              "strong",
              icon("check"),
              h("span.won", { key: turn.won }, turn.won),
              h("span.unseen", t("play.result_guessed")),
            ),
            h("small", t("play.cards_left", { count: turn.cardsLeft })),
          ),
          turn.stage === "running" && may("pause") && iconButton("pause", t("play.pause"), () => pause(turn)),
        ]
      : inPlay
        ? h(
            "p.title",
            icon(kind),
            h("span", h("small", t("rules.round", { number: table.round + 1 })), t(`rules.title_${kind}`)),
          )
        : h("p.title", logo(), rulesName(table.rules.name)),
    iconButton("menu", t("play.menu"), openMenu),
  );
}

/** @param {import("./turn.js").TurnNow} turn */
export const pause = (turn) =>
  sends("pause", { turn: turn.number, ...(is("giver") && { at: turn.usedMs }) })();

/** @param {import("./turn.js").TurnNow} [turn] */
export function alerts(turn) {
  // A giver's buttons must not move under their thumb.
  const busy = turn?.own;
  const offline =
    !link.online &&
    h(
      "p.offline",
      { role: "status" },
      icon("offline"),
      t(busy && turn.stage === "running" ? "play.offline_play_on" : "play.offline"),
    );
  const asks = !busy &&
    !door && [
      you.knocks?.slice(0, 3).map(knock),
      you.asked &&
        h(
          "div.alert",
          h("p", t("play.wait_to_be_let_in")),
          button(t("play.cancel"), sends("turn_away", { knock: you.asked.id })),
        ),
      may("take_over") &&
        h("div.alert", h("p", t("play.host_gone")), button(t("play.take_over"), sends("take_over"))),
    ];
  return h("aside.alerts", { "aria-label": t("play.alerts") }, offline, asks);
}

/** @param {import("../protocol").Knock} asked */
function knock({ id, name, player: seat }) {
  const text =
    seat !== null
      ? t("play.knock_seat", { name: player(seat).name })
      : name
        ? t("play.knock_join", { name })
        : t("play.knock_watch");
  return h(
    "div.alert",
    { key: id },
    h("p", text),
    button(t("play.let_in"), sends("admit", { knock: id }), { look: "yes" }),
    name && hostTools()?.seatInstead(id, name),
    button(t("play.not_now"), sends("turn_away", { knock: id })),
  );
}
