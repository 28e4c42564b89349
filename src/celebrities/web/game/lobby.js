import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, dock, textField, waiting } from "../parts/controls.js";
import { openSheet } from "../parts/overlays.js";
import { howToPlay } from "../parts/rules.js";
import { hostTools } from "./host-tools.js";
import { invitation } from "./invitation.js";
import { joinForm } from "./menu.js";
import { playerChip } from "./seat.js";
import { hostName, is, may, present, send, table, you } from "./session.js";

let newName = "";

/** The field is cleared and kept, so that a whole class can be typed in one go. */
export function addByName() {
  const add = () => {
    send("add_player", { name: newName });
    newName = "";
  };
  const typed = (/** @type {string} */ text) => {
    newName = text;
    redraw();
  };
  const focus = (/** @type {HTMLElement} */ field) => field.focus();
  openSheet(t("play.add_by_name"), () => [
    h("p", t("play.add_by_name_help")),
    h(
      "form.inline",
      { onsubmit: submits(add) },
      textField(t("play.name"), newName, typed, { maxlength: 40, required: true, mount: focus }),
      h("button", t("play.add")),
    ),
    roster(),
  ]);
}

export const roster = () => h("ul.roster", present().map(playerChip));

/** @param {string} key */
export const waitingForHost = (key) => waiting(t(key, { name: hostName() ?? t("play.the_host") }));

export function lobby() {
  const tools = hostTools();
  const guest = !is("host") && you.seats.length > 0;
  const players = h(
    "section.stack",
    h("h2", t("play.players", { count: present().length })),
    roster(),
    is("host") && !you.seats.length && joinForm(),
    h(
      "div.menu",
      may("add_player") && button(t("play.add_by_name"), addByName, { icon: "plus" }),
      tools?.addComputer(),
    ),
  );
  const rules = h("section.panel.stack", h("h2", t("play.how_to_play")), howToPlay(table.rules));
  return h(
    "main.wide",
    { key: "lobby" },
    h("h1", t(guest ? "play.you_are_in" : "play.gather")),
    h(
      "div.columns",
      h("div.stack", !guest && invitation(), players, tools?.connectionHelp()),
      h("div.stack", is("host") ? tools?.setUp() : rules),
    ),
    dock(tools?.startButton() ?? (!is("host") && waitingForHost("play.wait_to_start"))),
  );
}
