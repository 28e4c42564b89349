// Loads what this address needs, in the order in which it is needed.
import { h } from "./dom.js";
import { recall } from "./memory.js";
import { addStyles, afterPaint, preload, redraw, show, start } from "./page.js";
import { deadEnd, noGame, splash, welcome } from "./welcome.js";
import { loadWords, t } from "./words.js";

const WORDS = ["play", "rules", "ending"];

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
async function connect(code) {
  const [session, { Link }] = await Promise.all([
    import("../session/session.js"),
    import("../session/link.js"),
  ]);
  session.open(code, (token, listener) => new Link(code, token, listener));
  return session;
}

/** @param {string} code */
async function openGame(code) {
  /** @type {ReturnType<typeof connect> | undefined} */
  let connected;
  const session = () => {
    connected ??= connect(code);
    return connected;
  };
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
  preload("session", "parts", "game");
  const [app] = await Promise.all([
    import("../game/app.js"),
    session(),
    loadWords(...WORDS),
    addStyles("lobby"),
  ]);
  app.begin();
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
