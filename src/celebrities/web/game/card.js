// The giver's card.
import { h } from "../boot/dom.js";
import { announce, redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { button } from "../parts/controls.js";
import { categoryName } from "../parts/rules.js";
import { table, thisRound } from "./session.js";

/** @import { TurnNow } from "./turn.js" */

const MIME_SHOWS_MS = 2000;
const showing = { id: "", bio: false, hidden: false, timer: 0 };

/** A miming giver waves the phone about, so the name shows only briefly. @param {TurnNow} turn */
function reveal(turn) {
  showing.hidden = false;
  clearTimeout(showing.timer);
  if (turn.typed || turn.stage !== "running" || !["mime", "statue"].includes(thisRound().kind)) return;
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

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const LINE_HEIGHT = 1.05;
/** Kept from card to card, since asking the page would make it lay itself out twice. */
const face = { width: 0, height: 0 };
const faceWatcher = new ResizeObserver(([{ contentRect, target }]) => {
  if (!contentRect.width) return;
  Object.assign(face, { width: contentRect.width, height: contentRect.height });
  const name = /** @type {HTMLElement | null} */ (target.querySelector(".name"));
  name?.style.setProperty("font-size", fittedSize(name.textContent ?? ""));
});

/** @param {HTMLElement} element */
function watchFace(element) {
  faceWatcher.disconnect();
  faceWatcher.observe(element);
}

/** The largest type in which no word has to break. @param {string} name */
function fittedSize(name) {
  ruler.font = "800 100px Display, system-ui, sans-serif";
  const ems = (/** @type {string} */ text) => ruler.measureText(text).width / 98;
  // A line may also end after a hyphen, or after any character of a script without spaces.
  const words = (name.match(/[\u3040-\u9fff] ?|[^ \u3040-\u9fff-]*[ -]?/g) ?? []).map((word) => [
    ems(word.trim()),
    ems(word),
  ]);
  let size = Math.min(200, face.width / 2.5, face.width / Math.max(...words.map(([bare]) => bare)));
  for (; size > 14; size *= 0.96) {
    let [lines, used] = [1, 0];
    for (const [bare, spaced] of words) {
      if (used && (used + bare) * size > face.width) [lines, used] = [lines + 1, 0];
      used += spaced;
    }
    if (lines * LINE_HEIGHT * size <= face.height) break;
  }
  return `${Math.max(14, Math.floor(size))}px`;
}

/** @param {TurnNow} turn */
export function cardInHand(turn) {
  const card = turn.inHand;
  if (!card)
    return h(
      "div.index-card.in-hand.face-down",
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
    { key: `${turn.card} ${card.name}`, onclick: touch },
    h(
      "div.face",
      { "aria-hidden": true, mount: watchFace },
      showing.hidden
        ? h("p.hidden-name", t("play.touch_to_see"))
        : h("p.name", { style: { "font-size": fittedSize(card.name) }, dir: "auto" }, card.name),
    ),
    showing.bio && h("p.bio", { "aria-hidden": true }, card.bio),
    button(t("play.read_aloud"), () => readAloud(turn), {
      look: "for-readers",
      "aria-keyshortcuts": "ArrowUp",
    }),
    h(
      "div.row",
      h(
        "small",
        { "aria-hidden": true },
        categoryName(card.category),
        table.rules.points !== "one" && ` ${"★".repeat(card.points ?? 1)}`,
      ),
      card.bio && button(t("play.who_is_that"), toggleBio, { look: "plain", "aria-expanded": showing.bio }),
    ),
  );
}
