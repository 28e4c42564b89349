// What this device knows of its game, and how it asks for things. The server holds every rule.
import { redraw } from "../boot/page.js";
import { visitor } from "../boot/welcome.js";
import { listed } from "../boot/words.js";
import { randomText } from "../parts/api.js";
import { myGame, noteGame } from "../parts/my-games.js";
import { toast } from "../parts/overlays.js";
import { Link } from "./link.js";

/** @import { Command, Door, Player, Table, Update, View, You } from "../protocol" */

export const code = location.pathname.split("/")[2];
export const token = myGame(code)?.token ?? randomText(16);

/** Set once this device has been let in; no screen that reads it is shown before. @type {Table} */
export let table;
/** @type {Door | undefined} */
export let door;
/** @type {You} */
export let you = { seats: [], roles: [], may: [] };
/** Why the game cannot be reached any more. */
export let gone = "";
/** When the running clock ends, by this device's own count, so that its time of day does not matter. */
export let deadline = 0;
let seq = 0;

export const link = new Link(code, token, {
  view: receive,
  changed: redraw,
  refused(refused, command) {
    // These two are sent on the giver's behalf, and mean nothing once the turn has closed.
    const moot = command && (command.got === false || (command.type === "pause" && "at" in command));
    if (!moot) toast(refused.text);
  },
  gone(text) {
    gone = text;
    redraw();
  },
});

/** @param {View | Update} message @param {boolean} first */
function receive(message, first) {
  if (message.seq < seq && !first) return;
  seq = message.seq;
  if (message.type === "view") {
    ({ you, door } = message);
    if (message.table) table = message.table;
    deadline = performance.now() + (table?.turn?.progress.left_ms ?? 0);
    if (!door) noteThisGame();
  } else if (table.turn) {
    const { progress, giving } = message;
    table.turn.progress = { ...progress, landed: { ...table.turn.progress.landed, ...progress.landed } };
    you.giving = giving;
    // An update that was held up on the way must not put time back on the clock.
    deadline = Math.min(deadline, performance.now() + progress.left_ms);
  }
}

function noteThisGame() {
  const names = present().map((player) => player.name);
  const over = table.moment === "over";
  noteGame(code, {
    token,
    seen: Date.now(),
    rules: table.rules.name,
    names,
    past: you.past_games,
    over,
    host: is("host"),
  });
}

/** Resolves to whether it was accepted. A second tap while the first is on its way is dropped. @param {string} type */
export async function send(type, fields = {}) {
  const command = { type, ...fields };
  const same = JSON.stringify(command);
  if (JSON.stringify(pending().at(-1)) === same) return false;
  if (!myGame(code)) noteGame(code, { token });
  const answer = link.send(command);
  redraw();
  return !(await answer);
}

/** A tap handler that sends a command. @param {string} type @param {object} [fields] */
export const sends = (type, fields) => () => send(type, fields);

export const join = () => send("join", { name: visitor.name });

/** @returns {Command[]} */
export const pending = () => link.outbox.map((letter) => letter.command);
/** @param {string[]} types */
export const isPending = (...types) => pending().some(({ type }) => types.includes(type));
/** @param {string} type */
export const may = (type) => you.may.includes(type);
/** @param {string} role */
export const is = (role) => you.roles.includes(role);
export const present = () => table.players.filter((player) => !player.left);
/** @param {number} id @returns {Player} */
export const player = (id) => table.players.find((other) => other.id === id) ?? { id, name: "", left: true };
/** @param {number[]} ids */
export const names = (ids) => listed(ids.map((id) => player(id).name));
/** Private screens then sit behind a cover. */
export const isShared = () => you.seats.length > 1;
export const thisRound = () => table.rules.rounds[table.round];
export const hostName = () => table.players.find((other) => other.host)?.name;
