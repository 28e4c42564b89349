// The drawing of the card in hand: the giver's easel, and what everybody else sees of it.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { lists, t } from "../boot/words.js";
import { drawn, LIFT } from "../ending/drawn.js";
import { iconButton } from "../parts/controls.js";
import { closeSheet, openSheet, toast } from "../parts/overlays.js";
import { code, link, may, send, sketch } from "../session/session.js";
import { emojiPicker } from "./emoji.js";

/** @import { TurnNow } from "../session/turn.js" */

const SEND_EVERY_MS = 50;
/** In the canvas's own units. Closer points add bytes and nothing that shows. */
const SHORTEST_STEP = 3;

/** The giver's own copy, of which the room has the first `sent` numbers. `stale` says that it has more after them. */
let own = {
  id: "",
  turn: 0,
  card: 0,
  points: /** @type {number[]} */ ([]),
  cleared: /** @type {number[]} */ ([]),
  sent: 0,
  stale: false,
  doubts: 0,
};
let timer = 0;

/** @param {TurnNow} turn */
const idOf = (turn) => `${code} ${turn.number} ${turn.card}`;

/** @param {TurnNow} turn */
const soFar = (turn) => (sketch.turn === turn.number && sketch.card === turn.card ? sketch.points : []);

/** Called for every screen. A finished drawing is offered to the game, which keeps it if it won. @param {TurnNow} [turn] */
export function keepDrawings(turn) {
  const id = turn?.own && turn.drawn ? idOf(turn) : "";
  if (id !== own.id) {
    if (own.points.length && may("keep_drawing"))
      send("keep_drawing", { turn: own.turn, card: own.card, drawing: own.points });
    // After a reload the room's copy is all that there is.
    const points = turn && id ? [...soFar(turn)] : [];
    own = {
      id,
      turn: turn?.number ?? 0,
      card: turn?.card ?? 0,
      points,
      cleared: [],
      sent: 0,
      stale: points.length > 0,
      doubts: sketch.doubts,
    };
    timer ||= setTimeout(passOn);
  } else if (id && own.doubts !== sketch.doubts) {
    Object.assign(own, { doubts: sketch.doubts, sent: 0, stale: own.points.length > 0 });
    timer ||= setTimeout(passOn, 10 * SEND_EVERY_MS);
  }
}

function passOn() {
  timer = 0;
  const { turn, card, points, sent, stale } = own;
  if (sent === points.length && !stale) return;
  if (link.passOn({ type: "ink", turn, card, start: sent, points: points.slice(sent) }))
    Object.assign(own, { sent: points.length, stale: false });
  timer = setTimeout(passOn, SEND_EVERY_MS);
}

/** @param {number} kept how many numbers stay @param {number[]} more */
function change(kept, ...more) {
  if (kept + more.length > 2 * lists().limits.points) return toast(t("play.drawing_full"));
  if (kept < own.sent) Object.assign(own, { sent: kept, stale: true });
  own.points.splice(kept, own.points.length, ...more);
  if (!timer) passOn();
  redraw();
}

/** @param {PointerEvent} event */
function pointOf({ currentTarget, clientX, clientY }) {
  const { x, y, width, height } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  const [size, side] = [lists().limits.canvas, Math.min(width, height)];
  const across = [clientX - x - (width - side) / 2, clientY - y - (height - side) / 2];
  return across.map((pixels) => Math.round(Math.max(0, Math.min(1, pixels / side)) * size));
}

/** @param {PointerEvent} event */
function touch(event) {
  if (!event.isPrimary) return;
  /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  change(own.points.length, LIFT, LIFT, ...pointOf(event));
}

/** @param {PointerEvent} event */
function drag(event) {
  if (!(/** @type {Element} */ (event.currentTarget).hasPointerCapture(event.pointerId))) return;
  const [[x, y], [lastX, lastY]] = [pointOf(event), own.points.slice(-2)];
  if (Math.hypot(x - lastX, y - lastY) >= SHORTEST_STEP) change(own.points.length, x, y);
}

/** @param {TurnNow} turn */
const emojiClues = (turn) =>
  h(
    "p.emoji-clues",
    turn.lines.filter((line) => line.card === turn.card && line.verdict === "clue").map((line) => line.text),
  );

/** @param {TurnNow} turn */
export function easel(turn) {
  const clear = () => {
    if (own.points.length) own.cleared = [...own.points];
    change(0);
  };
  const undo = () =>
    own.points.length ? change(own.points.lastIndexOf(LIFT) - 1) : change(0, ...own.cleared.splice(0));
  const emoji = (/** @type {string} */ text) => {
    closeSheet();
    send("clue", { turn: turn.number, card: turn.card, text });
  };
  return h(
    "div.easel",
    h(
      "div.canvas",
      { onpointerdown: touch, onpointermove: drag },
      drawn(own.points, t("play.your_drawing")),
      emojiClues(turn),
    ),
    h(
      "div.pens",
      iconButton("undo", t("play.undo_line"), undo),
      iconButton("close", t("play.clear_drawing"), clear),
      iconButton("smile", t("play.send_emoji"), () =>
        openSheet(t("play.send_emoji"), () => emojiPicker(emoji)),
      ),
    ),
  );
}

/** @param {TurnNow} turn */
export const canvas = (turn) => h("div.canvas", drawn(soFar(turn), t("play.the_drawing")), emojiClues(turn));
