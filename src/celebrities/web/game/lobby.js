import { h } from "../boot/dom.js";
import { redraw, start } from "../boot/page.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, dock, textField, waiting } from "../parts/controls.js";
import { face } from "../parts/faces.js";
import { icon } from "../parts/icons.js";
import { openSheet } from "../parts/overlays.js";
import { cardSources, howToPlay, roundTitle, rulesName } from "../parts/rules.js";
import { hostName, is, may, player, present, send, table, you } from "../session/session.js";
import { hostTools } from "./host-tools.js";
import { invitation } from "./invitation.js";
import { joinForm } from "./menu.js";
import { chooseFace, playerChip } from "./seat.js";

/** The field is cleared and kept, so that a whole class can be typed in one go. */
export function addByName() {
  let name = "";
  const add = () => {
    send("add_player", { name });
    name = "";
  };
  const typed = (/** @type {string} */ text) => {
    name = text;
    redraw();
  };
  const focus = (/** @type {HTMLElement} */ field) => field.focus();
  openSheet(t("play.add_by_name"), () => [
    h("p", t("play.add_by_name_help")),
    h(
      "form.inline",
      { onsubmit: submits(add) },
      textField(t("play.name"), name, typed, { maxlength: 40, required: true, mount: focus }),
      h("button", t("play.add")),
    ),
    roster(),
  ]);
}

export const roster = () => h("ul.roster", present().map(playerChip));

/** @param {string} key */
export const waitingForHost = (key) => waiting(t(key, { name: hostName() ?? t("play.the_host") }));

/** What will be played, from the rules in force. */
function billing() {
  const { rules, lobby } = table;
  const facts = [
    rules.teams.tables && t("play.tables", { count: lobby?.tables ?? 0 }),
    t("play.cards", { count: lobby?.cards ?? 0 }),
    t("play.minutes", { count: lobby?.minutes ?? 0 }),
  ];
  return h(
    "section.billing",
    h(
      "div",
      h("h2", rulesName(rules.name), " · ", h("bdi", cardSources(rules.deck))),
      h("p", facts.filter(Boolean).join(" · ")),
    ),
    h(
      "ol",
      rules.rounds.map(({ kind }) =>
        h("li", { class: `round-${kind}` }, icon(kind), h("span.unseen", roundTitle(kind))),
      ),
    ),
  );
}

export function lobby() {
  const tools = hostTools();
  const [me] = you.seats;
  const guest = !is("host") && me !== undefined;
  const players = h(
    "section.stack",
    h("h2.unseen", t("play.players", { count: present().length })),
    roster(),
    billing(),
    is("host") && !you.seats.length && joinForm(),
    h(
      "div.menu",
      may("add_player") && button(t("play.add_by_name"), addByName, { icon: "plus" }),
      tools?.addComputer(),
    ),
  );
  return h(
    "main",
    { key: "lobby", class: is("host") && "wide" },
    guest
      ? h(
          "div.greeting",
          button([face(player(me)), h("small", t("play.change_face"))], () => chooseFace(me), {
            look: "portrait",
          }),
          h("h1", t("play.you_are_in")),
        )
      : h("h1.unseen", t("play.gather")),
    is("host")
      ? h(
          "div.columns",
          h("div.stack", !start.pocket && invitation(), players, tools?.connectionHelp()),
          h("div.stack", tools?.setUp(), start.pocket && invitation()),
        )
      : [
          !guest && invitation(),
          players,
          h("details.panel", h("summary", t("play.how_to_play")), h("div.stack", howToPlay(table))),
        ],
    dock(tools?.startButton() ?? (!is("host") && waitingForHost("play.wait_to_start"))),
  );
}
