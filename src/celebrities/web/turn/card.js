// The giver's card.
import { h } from "../boot/dom.js";
import { announce, redraw } from "../boot/page.js";
import { logo } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { band, tinted } from "../parts/motifs.js";
import { isShared, medium, table, thisRound } from "../session/session.js";
import { fittedName, watchFace } from "./fitted-name.js";

/** @import { TurnNow } from "../session/turn.js" */

const MIME_SHOWS_MS = 2000;
const showing = { id: "", bio: false, hidden: false, timer: 0 };

/** A miming giver waves the phone about, and one who draws on a shared device shows it, so the name shows only briefly. @param {TurnNow} turn */
function reveal(turn) {
  showing.hidden = false;
  clearTimeout(showing.timer);
  const seen = turn.drawn ? isShared() : !turn.typed && medium() === "gestures";
  if (!seen || turn.stage !== "running") return;
  showing.timer = setTimeout(() => {
    showing.hidden = !showing.bio;
    redraw();
  }, MIME_SHOWS_MS);
}

/** The name is kept from screen readers until its giver asks, since a phone speaks to the whole room. @param {TurnNow} turn */
export function readAloud(turn) {
  reveal(turn);
  announce([turn.inHand?.name, showing.bio && turn.inHand?.bio].filter(Boolean).join(". "));
  redraw();
}

/** @param {TurnNow} turn */
export function cardInHand(turn) {
  const card = turn.inHand;
  if (!card)
    return h(
      "div.index-card.in-hand.face-down",
      logo(),
      h("p", t(turn.stage === "paused" ? "play.paused" : "play.one_moment")),
    );
  const id = `${turn.number} ${turn.card} ${turn.stage}`;
  if (showing.id !== id) {
    Object.assign(showing, { id, bio: false });
    reveal(turn);
  }
  const touch = () => {
    reveal(turn);
    redraw();
  };
  const toggleBio = () => {
    showing.bio = !showing.bio;
  };
  return h(
    "div.index-card.in-hand",
    { class: turn.card % 2 && "odd", onclick: touch, style: tinted(card.category) },
    h(
      "div",
      { "aria-hidden": true },
      band(card.category, table.rules.points !== "one" && "★".repeat(card.points)),
    ),
    h(
      "div.face",
      { "aria-hidden": true, mount: watchFace },
      showing.hidden
        ? h("p.hidden-name", icon(thisRound().kind), t("play.touch_to_see"))
        : card.picture
          ? h("p.pictured", h("span.picture", card.picture), h("span.name", card.name))
          : fittedName(card.name),
    ),
    showing.bio && h("p.bio", { "aria-hidden": true }, card.bio),
    button(t("play.read_aloud"), () => readAloud(turn), {
      look: "for-readers",
      "aria-keyshortcuts": "ArrowUp",
    }),
    h(
      "div.row",
      card.bio &&
        button(t(table.wording.names ? "play.who_is_that" : "play.what_is_that"), toggleBio, {
          look: "plain",
          "aria-expanded": showing.bio,
        }),
    ),
  );
}
