import { h } from "../boot/dom.js";
import { logo, nameField, submits, visitor } from "../boot/welcome.js";
import { language, t } from "../boot/words.js";
import { attempt, fetchJson, latest, Refusal } from "../parts/api.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { gameInHand, myGame, noteGame, spacedCode } from "../parts/my-games.js";
import { openSheet } from "../parts/overlays.js";
import { languagePicker } from "../parts/preferences.js";
import { dailyGame, nextGame, progress, streak } from "../solo/progress.js";
import { askForCode } from "./join-with-code.js";

const checked = /** @type {typeof latest<boolean>} */ (latest)();
let opening = false;

/** @param {object} wanted @param {(code: string) => unknown} [enter] */
export async function openGame(wanted, enter = (code) => location.assign(`/g/${code}`)) {
  if (opening) return;
  opening = true;
  await attempt(async () => {
    const { code, token } = await fetchJson("games", { body: { name: visitor.name, ...wanted } });
    noteGame(code, { token, seen: Date.now() });
    await enter(code);
  });
  opening = false;
}

/** A game that has been deleted is forgotten. @param {string} code @param {string} token */
async function stillThere(code, token) {
  try {
    await fetchJson(`games/${code}/view`, { token });
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_such_game") noteGame(code, null);
  }
  return true;
}

function backToGame() {
  const last = gameInHand();
  const game = last && myGame(last);
  if (!last || !game) return null;
  checked(last, () => stillThere(last, game.token));
  return h("a.button.yes", { href: `/g/${last}` }, t("tools.back_to_game", { code: spacedCode(last) }));
}

/** @param {string} label @param {string} help @param {string} picture @param {() => unknown} action */
export const way = (label, help, picture, action) =>
  button(h("span", label, h("small", help)), action, { icon: picture, look: "way" });

/** @typedef {() => import("../boot/dom.js").Child} Links @typedef {(wanted: object) => unknown} Open */

/** @param {Open} open */
export function playNow(open) {
  const { level } = progress();
  const help = level > 1 ? t("ending.level", { number: level }) : t("tools.play_now_help");
  return way(t("tools.play_now"), help, "computer", () =>
    open({ solo: { type: "play_solo", ...nextGame() } }),
  );
}

/** @param {Open} open @param {Links} links */
export function more(open, links) {
  const days = streak(language);
  const content = () => [
    way(t("play.daily"), days ? t("ending.streak", { count: days }) : t("tools.daily_help"), "calendar", () =>
      open({ solo: { type: "play_solo", ...dailyGame() } }),
    ),
    links(),
    languagePicker(),
  ];
  return button(t("play.more"), () => openSheet(t("play.more"), content), { look: "plain" });
}

/** @param {Links} links */
export const home = (links) =>
  h(
    "main.front",
    logo(),
    h("h1.wordmark", "Celebrities"),
    h("p.quiet", t("tools.tagline")),
    backToGame(),
    h(
      "form.stack",
      { onsubmit: submits(() => openGame({})) },
      nameField({ placeholder: t("tools.name_or_screen") }),
      h("button.main", icon("people"), t("tools.host")),
    ),
    h(
      "div.pair",
      playNow(openGame),
      button(t("tools.join_with_code"), askForCode, { icon: "phone", look: "way" }),
    ),
    more(openGame, links),
  );
