// For a device that has not been let in: joining, watching, or asking for a seat back.
import { h } from "../boot/dom.js";
import { address } from "../boot/page.js";
import { deadEnd, logo, welcome } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, waiting } from "../parts/controls.js";
import { face } from "../parts/faces.js";
import { myGame, noteGame } from "../parts/my-games.js";
import { closeSheets, openSheet } from "../parts/overlays.js";
import { languagePicker } from "../parts/preferences.js";
import { code, door, isPending, join, present, send, sends, token, you } from "../session/session.js";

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
        .map((who) => button([face(who), who.name], claim(who.id), { key: who.id })),
    ),
  ]);
}

export function doorstep() {
  if (you.asked) {
    const knock = you.asked.id;
    const cancel = button(t("play.cancel"), () => {
      send("turn_away", { knock }).then(() => noteGame(code, { token, ...myGame(code), knock: undefined }));
    });
    return h(
      "main.front",
      { key: "asked" },
      logo(),
      h("h1", t("play.knocked")),
      waiting(t("play.wait_to_be_let_in")),
      cancel,
      h("p.quiet", t("play.nobody_to_answer")),
    );
  }
  if (door?.moment === "over") {
    return deadEnd(
      t("ending.game_over"),
      t("play.over_at_door"),
      h("a.button", { href: address("") }, t("door.home")),
    );
  }
  const game = myGame(code);
  const news = game?.knock === "refused" ? "play.turned_away" : game?.names && "play.no_longer_seated";
  return welcome(join, isPending("join"), [
    news && h("p.notice", { role: "status" }, t(news)),
    h(
      "div.links",
      button(t("play.just_watch"), sends("watch"), { look: "plain" }),
      button(t("play.seat_back"), askForSeat, { look: "plain" }),
    ),
    languagePicker(),
    door && door.moment !== "lobby" && h("p.quiet", t("play.already_started")),
  ]);
}
