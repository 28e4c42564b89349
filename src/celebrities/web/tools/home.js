import { h } from "../boot/dom.js";
import { logo, nameField, submits, visitor } from "../boot/welcome.js";
import { language, t } from "../boot/words.js";
import { attempt, fetchJson, latest, Refusal } from "../parts/api.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { myCodes, myGame, noteGame, spacedCode } from "../parts/my-games.js";
import { openSheet } from "../parts/overlays.js";
import { languagePicker } from "../parts/preferences.js";
import { dailyGame, nextGame, progress, streak } from "../solo/progress.js";
import { askForCode } from "./join-with-code.js";

const STILL_WARM_MS = 12 * 3600 * 1000;
const checked = /** @type {typeof latest<boolean>} */ (latest)();
let opening = false;

/** @param {import("../session/session.js").Fields<"play_solo">} [solo] */
async function open(solo) {
  if (opening) return;
  opening = true;
  await attempt(async () => {
    const { code, token } = await fetchJson("games", {
      body: { name: visitor.name, solo: solo && { type: "play_solo", ...solo } },
    });
    noteGame(code, { token, seen: Date.now() });
    location.assign(`/g/${code}`);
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
  const [last] = myCodes();
  const game = myGame(last);
  if (!game?.names || game.over || Date.now() - (game.seen ?? 0) > STILL_WARM_MS) return null;
  checked(last, () => stillThere(last, game.token));
  return h("a.button.yes", { href: `/g/${last}` }, t("tools.back_to_game", { code: spacedCode(last) }));
}

/** @param {string} label @param {string} help @param {string} picture @param {() => unknown} action */
const way = (label, help, picture, action) =>
  button(h("span", label, h("small", help)), action, { icon: picture, look: "way" });

/** @param {() => import("../boot/dom.js").Child} links */
export function home(links) {
  const days = streak(language);
  const more = () => [
    way(t("play.daily"), days ? t("ending.streak", { count: days }) : t("tools.daily_help"), "calendar", () =>
      open(dailyGame()),
    ),
    links(),
    languagePicker(),
  ];
  const { level } = progress();
  return h(
    "main.front",
    logo(),
    h("h1.wordmark", "Celebrities"),
    h("p.quiet", t("tools.tagline")),
    backToGame(),
    h(
      "form.stack",
      { onsubmit: submits(() => open()) },
      nameField({ placeholder: t("tools.name_or_screen") }),
      h("button.main", icon("people"), t("tools.host")),
    ),
    h(
      "div.pair",
      way(
        t("tools.play_now"),
        level > 1 ? t("ending.level", { number: level }) : t("tools.play_now_help"),
        "computer",
        () => open(nextGame()),
      ),
      button(t("tools.join_with_code"), askForCode, { icon: "phone" }),
    ),
    button(t("play.more"), () => openSheet(t("play.more"), more), { look: "plain" }),
  );
}
