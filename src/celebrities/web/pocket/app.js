// The pocket edition's page: its home, and the way into a game, which keeps the engine running.
import { h } from "../boot/dom.js";
import { address, here, redraw, show } from "../boot/page.js";
import { deadEnd } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { carrier, needsProgram } from "../parts/api.js";
import { button } from "../parts/controls.js";
import { gameInHand } from "../parts/my-games.js";
import { closeSheets } from "../parts/overlays.js";
import { playedCards } from "../parts/played.js";
import { more, openGame, playNow, way } from "../tools/home.js";
import { answer, offerEngine, stopEngine } from "./engine.js";
import { keeping, keepOffline, takeNewVersion } from "./offline.js";
import { beOnlyTab } from "./only-tab.js";

/** @typedef {import("../boot/dom.js").Child} Child */

/** @type {import("../boot/main.js").Boot} */
let boot;
let place = here();
let waiting = false;
/** @type {() => void} */
let haveBegun;
/** A tap on the first screen can come before the page is ready for it. @type {Promise<void>} */
const begun = new Promise((resolve) => {
  haveBegun = resolve;
});

const loadLink = () => import("./link.js");
const again = () => button(t("door.try_again"), () => location.reload(), { look: "main" });

/** @param {string} title @param {string} text @param {Child} action */
function stop(title, text, action) {
  stopEngine();
  show(() => deadEnd(title, text, action), true);
}

/** With no new page, which would have to start the engine again. @param {string} code */
export async function enter(code) {
  if (document.querySelector("dialog")) {
    // An open sheet has an entry in the history, which must go before the game's is added.
    closeSheets();
    await new Promise((gone) => addEventListener("popstate", gone, { once: true }));
  }
  await begun;
  if (place.startsWith("g/")) return;
  place = `g/${code}`;
  history.pushState(null, "", address(place));
  await boot.openGame(code, loadLink).catch(boot.notLoaded);
}

/** @param {object} wanted */
async function open(wanted) {
  if (waiting) return;
  waiting = true;
  redraw();
  // Firefox asks the player, so this waits until there is a game to keep.
  navigator.storage?.persist?.().catch(() => {});
  await begun;
  await openGame(wanted, enter);
  waiting = false;
}

/** @param {number} teams */
export const play = (teams) => open({ teams, played: playedCards() });

function status() {
  const { stage, share } = keeping;
  if (stage === "downloading")
    return [
      h("p", t(waiting ? "pocket.starts_soon" : "pocket.downloading")),
      h("progress", { value: `${share}`, "aria-label": t("pocket.downloading"), style: { width: "100%" } }),
    ];
  if (stage === "interrupted") return [h("p.notice", t("pocket.interrupted")), again()];
  if (waiting) return h("p", t("play.one_moment"));
  if (stage === "refused") return h("p.notice", t("pocket.not_kept"));
  return h("p.quiet", t(stage === "ready" ? "pocket.ready" : "pocket.loading"));
}

/** @param {import("../tools/home.js").Links} links */
const otherWays = (links) => [
  h(
    "div.pair",
    playNow(open),
    way(t("pocket.set_up"), t("pocket.set_up_help"), "sliders", () => open({})),
  ),
  more(open, () => [links(), h("p.quiet", t("pocket.keep_it")), h("p.quiet", needsProgram())]),
];

/** @param {Error} error */
function engineFailed(error) {
  console.error(error);
  const refused = error.name === "StorageRefused";
  stop(t("pocket.cannot_run"), t(refused ? "pocket.no_storage" : "pocket.crashed"), [
    !refused && h("p.quiet", error.message.slice(-200)),
    again(),
  ]);
}

/**
 * @param {string | undefined} code
 * @param {import("../boot/main.js").Boot} loader
 * @param {(status: Child, rest: Child) => Child} firstScreen
 */
export async function begin(code, loader, firstScreen) {
  boot = loader;
  carrier.fetch = answer;
  addEventListener("popstate", () => here() === place || location.reload());
  await beOnlyTab((takeOver) =>
    stop(
      t("pocket.other_tab"),
      t("pocket.other_tab_help"),
      button(t("pocket.play_here"), takeOver, { look: "main" }),
    ),
  );
  if (!here() && !waiting && !gameInHand() && (await takeNewVersion())) return location.reload();
  const front = (/** @type {import("../tools/home.js").Links} */ links) =>
    firstScreen(status(), otherWays(links));
  const shown = code ? boot.openGame(code, loadLink) : boot.openTools(front);
  // On a first visit the screen has the line to itself, before the long download begins.
  if (!navigator.serviceWorker?.controller) await shown;
  keepOffline().then((release) => offerEngine(release, engineFailed, Boolean(code) || !here()));
  await shown;
  haveBegun();
}
