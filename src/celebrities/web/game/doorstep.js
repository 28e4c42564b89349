// For a device that has not been let in: joining, watching, or asking for a seat back.
import { h } from "../boot/dom.js";
import { deadEnd, logo, welcome } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, waiting } from "../parts/controls.js";
import { myGame } from "../parts/my-games.js";
import { closeSheets, openSheet } from "../parts/overlays.js";
import { languagePicker } from "../parts/preferences.js";
import { code, door, isPending, join, present, send, sends, you } from "./session.js";

export function askForSeat() {
  const claim = (/** @type {number} */ player) => () => {
    closeSheets();
    send("claim", { player });
  };
  openSheet(t("play.seat_back"), () => [
    h("p", t("play.seat_back_help")),
    h(
      "div.choices",
      (door?.players ?? present())
        .filter(({ id }) => !you.seats.includes(id))
        .map(({ id, name }) => button(name, claim(id), { key: id })),
    ),
  ]);
}

export function doorstep() {
  if (you.asked) {
    const cancel = button(t("play.cancel"), sends("turn_away", { knock: you.asked.id }));
    return h(
      "main.front",
      { key: "asked" },
      logo(),
      h("h1", t("play.knocked")),
      waiting(t("play.wait_to_be_let_in")),
      cancel,
    );
  }
  if (door?.moment === "over") {
    return deadEnd(
      t("ending.game_over"),
      t("play.over_at_door"),
      h("a.button", { href: "/" }, t("door.home")),
    );
  }
  return welcome(join, isPending("join"), [
    myGame(code)?.names && h("p.notice", t("play.no_longer_seated")),
    h(
      "div.links",
      button(t("play.just_watch"), sends("watch"), { look: "plain" }),
      button(t("play.seat_back"), askForSeat, { look: "plain" }),
    ),
    languagePicker(),
    door && door.moment !== "lobby" && h("p.quiet", t("play.already_started")),
  ]);
}
