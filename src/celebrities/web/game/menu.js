import { h } from "../boot/dom.js";
import { address } from "../boot/page.js";
import { nameField, submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { booklet } from "../parts/booklet.js";
import { button } from "../parts/controls.js";
import { closeSheets, confirmThen, openSheet } from "../parts/overlays.js";
import { preferences } from "../parts/preferences.js";
import { howToPlay } from "../parts/rules.js";
import { is, join, may, player, send, sends, table, you } from "../session/session.js";
import { askForSeat } from "./doorstep.js";
import { hostTools } from "./host-tools.js";
import { invitation } from "./invitation.js";
import { liveScoreSheet } from "./piles.js";
import { openSeat } from "./seat.js";

/** @param {string} key @param {string} icon @param {() => import("../boot/dom.js").Child} content */
export const opens = (key, icon, content) => button(t(key), () => openSheet(t(key), content), { icon });

/** For a screen that has no seat. */
export const joinForm = () =>
  h(
    "form.inline",
    { onsubmit: submits(() => join().then(closeSheets)) },
    nameField({ required: true }),
    h("button", t("play.join_in")),
  );

export const openMenu = () => openMenuWith(() => null);

/** @param {() => import("../boot/dom.js").Child} more */
export function openMenuWith(more) {
  openSheet(t("play.menu"), () => [
    table.turn && may("retire") && button(t("play.retire_in_hand"), retire, { icon: "cards" }),
    hostTools()?.hostMenu(),
    may("take_over") &&
      button(t("play.take_over"), () => send("take_over").then(closeSheets), { icon: "crown" }),
    h(
      "div.menu",
      opens("play.how_to_play", "help", () => howToPlay(table)),
      opens("play.invite", "plus", invitation),
      table.up && table.moment !== "final" && opens("ending.score_sheet", "trophy", liveScoreSheet),
      opens("play.booklet", "book", () => booklet(table.rules.deck)),
      may("rename") &&
        !is("host") &&
        you.seats.map((id) => button(player(id).name, () => openSeat(id), { key: id, icon: "phone" })),
      may("claim") && button(t("play.seat_back"), askForSeat, { icon: "people" }),
    ),
    !you.seats.length && may("join") && joinForm(),
    more(),
    preferences(),
    h("a.button.plain", { href: address("") }, t("door.home")),
  ]);
}

function retire() {
  if (!table.turn) return;
  const named = { turn: table.turn.number, card: table.turn.progress.card };
  confirmThen(t("play.retire"), t("play.retire_help"), sends("retire", named));
}
