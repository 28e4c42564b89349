// What the host can do about one seat.
import { h } from "../boot/dom.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, select, textField } from "../parts/controls.js";
import { closeSheet, closeSheets, confirmThen, openSheet } from "../parts/overlays.js";
import { tableName, teamName } from "../parts/score-sheet.js";
import { may, present, send, sends, table } from "../session/session.js";

const EXTRA_SECONDS = [0, 5, 10, 15, 30, 60];

/** @template {import("../protocol").Command["type"]} T @param {T} type @param {import("../session/session.js").Fields<T>} fields */
const sendsAndCloses = (type, fields) => async () => (await send(type, fields)) && closeSheets();

/** @param {number} [replacing] */
const strengths = (replacing) =>
  /** @type {const} */ (["easy", "medium", "hard"]).map((strength) =>
    button(t(`play.strength_${strength}`), sendsAndCloses("add_computer", { strength, replacing }), {
      icon: "computer",
    }),
  );

export const addComputer = () =>
  button(
    t("host.add_computer"),
    () => openSheet(t("host.add_computer"), () => [h("p", t("host.computer_help")), strengths()]),
    { icon: "computer" },
  );

/** Gives a latecomer the seat of somebody who has gone. @param {number} knock @param {string} name */
export function seatInstead(knock, name) {
  const absent = () => present().filter((who) => !who.online || who.computer);
  const choose = () =>
    openSheet(t("host.whose_seat", { name }), () =>
      absent().map((who) =>
        button(who.name, sendsAndCloses("admit", { knock, replacing: who.id }), { key: who.id }),
      ),
    );
  return absent().length > 0 && button(t("host.in_place_of"), choose);
}

/** @param {import("../protocol").PlayerView} who */
export function seatTools(who) {
  const player = who.id;
  const team = table.teams.find(({ members }) => members.includes(player));
  const atTables = table.rules.teams.tables;
  const makeHost = () =>
    confirmThen(
      t("host.make_host"),
      t("host.make_host_help", { name: who.name }),
      sends("make_host", { player }),
    );
  return [
    team &&
      may("move") &&
      select(
        t(atTables ? "ending.table" : "host.team"),
        team.id,
        table.teams.map((one) => [one.id, atTables ? tableName(one.id) : teamName(one)]),
        (id) => send("move", { player, team: id }),
      ),
    !who.computer &&
      select(
        t("host.extra_time"),
        who.extra_seconds ?? 0,
        EXTRA_SECONDS.map((count) => [count, t("play.seconds", { count })]),
        (seconds) => send("give_time", { player, seconds }),
      ),
    h(
      "div.menu",
      !who.computer && !who.host && !who.borrowing && button(t("host.make_host"), makeHost),
      !who.computer &&
        !who.judge &&
        button(t("host.make_judge"), async () => (await send("make_judge", { player })) && closeSheet()),
      table.moment !== "lobby" && button(t("host.replace"), () => replace(who)),
    ),
  ];
}

/** @param {import("../protocol").PlayerView} who */
function replace(who) {
  let name = "";
  const typed = (/** @type {string} */ text) => {
    name = text;
  };
  const seat = () => sendsAndCloses("add_player", { name, replacing: who.id })();
  openSheet(t("host.replace"), () => [
    h("p", t("host.replace_help", { name: who.name })),
    h(
      "form.inline",
      { onsubmit: submits(seat) },
      textField(t("play.name"), name, typed, { maxlength: 40, required: true }),
      h("button", t("play.add")),
    ),
    strengths(who.id),
  ]);
}
