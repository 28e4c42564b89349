// Loads what this address needs, in the order in which it is needed.
import { h } from "./dom.js";
import { recall } from "./memory.js";
import { addStyles, afterPaint, preload, preloadModules, redraw, show, start } from "./page.js";
import { deadEnd, noGame, splash, welcome } from "./welcome.js";
import { loadWords, t } from "./words.js";

const WORDS = ["play", "rules", "ending"];
/** All that it takes to join. These come first, so that the server is answering while the screens load. */
const CONNECTION = [
  "game/session",
  "game/link",
  "parts/api",
  "parts/my-games",
  "parts/overlays",
  "parts/controls",
  "parts/icons",
];

async function openTools() {
  preload("parts", "tools", "shelf");
  const [app] = await Promise.all([
    import("../tools/app.js"),
    loadWords(...WORDS, "tools"),
    addStyles("lobby"),
    addStyles("play"),
  ]);
  app.begin();
}

/** @param {string} code */
async function openGame(code) {
  const session = () => import("../game/session.js");
  if (!recall(`game:${code}`, null) && !location.hash) {
    let joining = false;
    const join = async () => {
      joining = true;
      redraw();
      (await session()).join();
    };
    show(() => welcome(join, joining));
    // The name field is painted before anything else competes for the network.
    await new Promise((done) => afterPaint(() => done(null)));
  }
  preloadModules(CONNECTION);
  preload("parts", "game");
  const [app] = await Promise.all([
    import("../game/app.js"),
    session().then(({ link }) => link.start()),
    loadWords(...WORDS),
    addStyles("lobby"),
  ]);
  await app.begin();
}

/** @param {unknown} error */
function notLoaded(error) {
  console.error(error);
  const again = h("button.main", { onclick: () => location.reload() }, t("door.try_again"));
  show(() => deadEnd(t("door.not_loaded"), t("door.check_wifi"), again));
}

// Every browser with <dialog> has the rest of what the game needs. Older ones keep the page's own message.
if (window.HTMLDialogElement) {
  const code = location.pathname.match(/^\/g\/(\w+)/)?.[1];
  show(start.problem ? () => noGame(start.problem) : splash);
  if (!start.problem) (code ? openGame(code) : openTools()).catch(notLoaded);
}
