// What this device knows of its game, and how it asks for things. The rules are at the other end of the link.
import { redraw } from "../boot/page.js";
import { visitor } from "../boot/welcome.js";
import { listed, lists } from "../boot/words.js";
import { randomText } from "../parts/api.js";
import { myGame, noteGame } from "../parts/my-games.js";
import { toast } from "../parts/overlays.js";

/**
 * @import { Command, DoorView, Ink, PlayerView, Refused, TableView, Update, View, YouView } from "../protocol"
 * @typedef {{ id: string, command: Command }} Letter
 * @typedef {object} Listener
 * @property {(message: View | Update, first: boolean) => void} view `first` on a new connection
 * @property {(message: Ink) => void} ink
 * @property {(refused: Refused, command?: Command) => void} refused
 * @property {() => void} changed
 * @property {(text: string) => void} gone
 * @typedef {object} GameLink
 * @property {boolean} online
 * @property {boolean} urgent
 * @property {Letter[]} outbox
 * @property {(returning: boolean) => void} start
 * @property {(command: Command) => Promise<Refused | undefined>} send
 * @property {(message: Ink) => boolean} passOn
 */
/** @template T @typedef {Omit<Extract<Command, { type: T }>, "type">} Fields */

export let code = "";
export let token = "";
/** @type {GameLink} */
export let link;
/** Set once this device has been let in; no screen that reads it is shown before. @type {TableView} */
export let table;
/** @type {DoorView | null | undefined} */
export let door;
/** @type {YouView} */
export let you = { seats: [], roles: [], may: [] };
/** Why the game cannot be reached any more. */
export let gone = "";
/** When the running clock ends, by this device's own count, so that its time of day does not matter. */
export let deadline = 0;
/** The drawing as the room last had it. `doubts` counts the times that it may have lost some of ours. */
export const sketch = { turn: 0, card: 0, points: /** @type {number[]} */ ([]), doubts: 0 };
let seq = 0;
let serverAhead = 0;

/** @param {string} gameCode @param {(token: string, listener: Listener) => GameLink} makeLink */
export function open(gameCode, makeLink) {
  code = gameCode;
  token = myGame(code)?.token ?? randomText(16);
  link = makeLink(token, { view: receive, ink, changed: redraw, refused, gone: lose });
  link.start(Boolean(myGame(code)?.seen));
}

/** @param {Refused} refusal @param {Command} [command] */
function refused(refusal, command) {
  if (!command) sketch.doubts += 1;
  // These are sent on the giver's behalf, and mean nothing once the turn has closed.
  const moot =
    (command?.type === "last_card" && !command.got) ||
    (command?.type === "pause" && "at" in command) ||
    command?.type === "keep_drawing" ||
    (!command && refusal.code === "stale");
  if (!moot) toast(refusal.text);
}

/** @param {string} why */
function lose(why) {
  gone = why;
  redraw();
}

/** @param {Ink} message */
function ink({ turn, card, start, points }) {
  const same = turn === sketch.turn && card === sketch.card;
  Object.assign(sketch, { turn, card, points: [...(same ? sketch.points.slice(0, start) : []), ...points] });
}

/** @param {View | Update} message @param {boolean} first */
function receive(message, first) {
  if (message.seq < seq && !first) return;
  seq = message.seq;
  if (message.type === "view") {
    ({ you, door } = message);
    if (message.ink) ink(message.ink);
    if (first) sketch.doubts += 1;
    if (!message.table) return noteShutOut();
    table = message.table;
    deadline = performance.now() + (table.turn?.progress.left_ms ?? 0);
    // The view that came quickest tells best what the server's clock says.
    serverAhead = Math.max(first ? -Infinity : serverAhead, table.now - performance.now());
    noteThisGame();
  } else if (table.turn) {
    const { progress, giving } = message;
    table.turn.progress = { ...progress, landed: { ...table.turn.progress.landed, ...progress.landed } };
    you.giving = giving;
    // An update that was held up on the way must not put time back on the clock.
    deadline = Math.min(deadline, performance.now() + progress.left_ms);
  }
}

function noteThisGame() {
  noteGame(code, {
    token,
    seen: Date.now(),
    rules: table.rules.name,
    names: present().map((player) => player.name),
    past: you.past_games,
    over: table.moment === "over" && !table.group,
    host: is("owner"),
  });
}

/** A knock that is no longer there, and that this device did not take back, was refused. */
function noteShutOut() {
  const game = { token, ...myGame(code), over: true };
  if (you.asked) noteGame(code, { ...game, knock: "waiting" });
  else if (game.knock === "waiting") noteGame(code, { ...game, knock: "refused" });
  else if (game.names) noteGame(code, game);
}

/**
 * Resolves to whether it was accepted. A second tap while the first is on its way is dropped.
 * @template {Command["type"]} T @param {T} type @param {Fields<T>} [fields]
 */
export async function send(type, fields) {
  const command = { type, ...fields, scene: door ? undefined : table?.scene };
  if (JSON.stringify({ ...pending().at(-1), made: undefined }) === JSON.stringify(command)) return false;
  if (!myGame(code)) noteGame(code, { token });
  const made = command.scene && Math.round(performance.now() + serverAhead);
  const answer = link.send(/** @type {any} */ ({ ...command, made }));
  redraw();
  return !(await answer);
}

/** A tap handler that sends a command. @template {Command["type"]} T @param {T} type @param {Fields<T>} [fields] */
export const sends = (type, fields) => () => send(type, fields);

export const join = () => send("join", { name: visitor.name });

export const pending = () => link.outbox.map((letter) => letter.command);
/** @param {Command["type"][]} types */
export const isPending = (...types) => pending().some(({ type }) => types.includes(type));
/** @param {Command["type"]} type */
export const may = (type) => you.may.includes(type);
/** @param {string} role */
export const is = (role) => you.roles.includes(role);
export const present = () => table.players.filter((player) => !player.left);
/** @param {number} id @returns {PlayerView} */
export const player = (id) => table.players.find((other) => other.id === id) ?? { id, name: "", left: true };
/** @param {number[]} ids */
export const names = (ids) => listed(ids.map((id) => player(id).name));
/** Whether anybody but this device's own player may be looking at it. */
export const isShared = () => you.seats.length > 1 || you.seats.some((id) => player(id).borrowing);
export const thisRound = () => table.rules.rounds[table.round];
/** How this round's clues are given. */
export const medium = () => lists().media[thisRound().kind];
export const hostName = () => table.players.find((other) => other.host)?.name;
