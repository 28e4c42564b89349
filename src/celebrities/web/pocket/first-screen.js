// The pocket edition's first screen. It is usable at once, while the rest of the page and the engine load behind it.
import { h } from "../boot/dom.js";
import { address, afterPaint, here, preload, show } from "../boot/page.js";
import { deadEnd, logo } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { gameInHand } from "../parts/my-games.js";

/**
 * @typedef {import("../boot/dom.js").Child} Child
 * @typedef {{ play: (teams: number) => unknown, resume: (code: string) => unknown }} Actions
 */

const TEAMS = [2, 3, 4];
const SIDE_BY_SIDE = {
  display: "grid",
  "grid-auto-flow": "column",
  "grid-auto-columns": "1fr",
  gap: "0.6rem",
};

/** @param {Actions} actions @param {Child} status @param {Child} [rest] */
export function firstScreen({ play, resume }, status, rest) {
  const code = gameInHand();
  const choice = (/** @type {number} */ count) =>
    h("button.main", { type: "button", onclick: () => play(count) }, t("pocket.teams", { count }));
  return h(
    "main.front",
    { key: "pocket" },
    logo(),
    h("h1", "Celebrities"),
    code && h("button.yes", { type: "button", onclick: () => resume(code) }, t("pocket.back_to_game")),
    h("h2", t("pocket.pass_the_phone")),
    h("p", t("pocket.pass_help")),
    h("div", { style: SIDE_BY_SIDE }, TEAMS.map(choice)),
    h("div.stack", { role: "status" }, status),
    rest,
  );
}

/** What this browser lacks, as the key of a sentence. */
function obstacle() {
  if (!isSecureContext) return "pocket.needs_https";
  if (!window.WebAssembly) return "pocket.needs_webassembly";
  return window.Worker && window.DecompressionStream && navigator.locks ? undefined : "pocket.needs_browser";
}

/** @param {string | undefined} code @param {import("../boot/main.js").Boot} boot */
export async function begin(code, boot) {
  const lacking = obstacle();
  if (lacking) return show(() => deadEnd(t("pocket.cannot_run"), t(lacking), null));
  if (!code && !/^[a-z]*$/.test(here())) history.replaceState(null, "", address(""));
  const app = new Promise((painted) => afterPaint(() => painted(null))).then(() => {
    preload("game", "play", "shelf", "tools");
    return import("./app.js");
  });
  /** @type {Actions} */
  const actions = {
    play: async (teams) => (await app).play(teams),
    resume: async (game) => (await app).enter(game),
  };
  if (!here()) show(() => firstScreen(actions, h("p", t("pocket.loading"))));
  await (await app).begin(code, boot, (status, rest) => firstScreen(actions, status, rest));
}
