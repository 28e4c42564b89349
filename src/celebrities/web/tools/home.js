import { h } from "../boot/dom.js";
import { logo, nameField, submits, visitor } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { attempt, fetchJson } from "../parts/api.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { myCodes, myGame, noteGame, spacedCode } from "../parts/my-games.js";
import { languagePicker } from "../parts/preferences.js";
import { askForCode } from "./join-with-code.js";

const STILL_WARM_MS = 12 * 3600 * 1000;
let opening = false;

/** @param {boolean} playNow */
async function open(playNow) {
  if (opening) return;
  opening = true;
  await attempt(async () => {
    const { code, token } = await fetchJson("games", { body: { name: visitor.name, play_now: playNow } });
    noteGame(code, { token, seen: Date.now() });
    location.assign(`/g/${code}`);
  });
  opening = false;
}

/** @param {import("../boot/dom.js").Child} links */
export function home(links) {
  const [last] = myCodes();
  const game = myGame(last);
  const unfinished = game?.names && !game.over && Date.now() - (game.seen ?? 0) < STILL_WARM_MS;
  return h(
    "main.front",
    logo(),
    h("h1.wordmark", "Celebrities"),
    h("p.quiet", t("tools.tagline")),
    unfinished &&
      h("a.button.yes", { href: `/g/${last}` }, t("tools.back_to_game", { code: spacedCode(last) })),
    h(
      "form.stack",
      { onsubmit: submits(() => open(false)) },
      nameField({ placeholder: t("tools.name_or_screen") }),
      h("button.main", icon("people"), t("tools.host")),
    ),
    h(
      "div.pair",
      button(h("span", t("tools.play_now"), h("small", t("tools.play_now_help"))), () => open(true), {
        icon: "computer",
      }),
      button(t("tools.join_with_code"), askForCode, { icon: "phone" }),
    ),
    links,
    languagePicker(),
  );
}
