import { h } from "../boot/dom.js";
import { address } from "../boot/page.js";
import { language, listed, t } from "../boot/words.js";
import { endingAt } from "../ending/facts.js";
import { story } from "../ending/story.js";
import { attempt, Refusal, request } from "../parts/api.js";
import { button, waiting } from "../parts/controls.js";
import { myCodes, myGame, noteGame, spacedCode } from "../parts/my-games.js";
import { confirmThen } from "../parts/overlays.js";
import { rulesName } from "../parts/rules.js";

export function pastGames() {
  const [code, number] = location.hash.slice(1).split("-");
  const chosen = myGame(code);
  if (chosen) return result(code, Number(number), chosen.token);
  const entries = myCodes().flatMap((code) => entry(code) ?? []);
  return entries.length ? h("ul.stack", entries) : h("p", t("tools.no_past_games"));
}

/** @param {string} code @param {number} number @param {string} token */
function result(code, number, token) {
  const { ending, path, refusal } = endingAt(`games/${code}/past/${number}`, token);
  if (ending) return story(ending, path, token);
  if (!refusal) return waiting(t("play.loading"));
  const forget = () => {
    noteGame(code, null);
    location.hash = "";
  };
  return [
    h("h1", t("door.no_game")),
    h("p", refusal.message),
    refusal.code === "no_such_game" && button(t("tools.forget_game"), forget),
  ];
}

/** @param {string} code */
function entry(code) {
  const game = myGame(code);
  if (!game?.names) return undefined;
  const { token, names, rules = "", seen = 0, past = [], over, host } = game;
  const erase = async () => {
    if (host) {
      await request(`games/${code}`, { token, method: "DELETE" }).catch((error) => {
        if (!(error instanceof Refusal && error.code === "no_such_game")) throw error;
      });
    }
    noteGame(code, null);
  };
  const key = host ? "tools.delete_game" : "tools.forget_game";
  return h(
    "li.panel.stack",
    { key: code },
    h("h2", `${rulesName(rules)} · ${new Date(seen).toLocaleDateString(language, { dateStyle: "medium" })}`),
    h("p.quiet", `${spacedCode(code)} · ${listed(names)}`),
    h(
      "div.choices",
      past.map((number) => h("a.button", { href: `#${code}-${number}` }, t("tools.result", { number }))),
      !over && h("a.button.yes", { href: address(`g/${code}`) }, t("tools.carry_on")),
      button(t(key), () => confirmThen(t(key), t(`${key}_help`), () => attempt(erase)), { look: "plain" }),
    ),
  );
}
