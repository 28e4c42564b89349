// Loads what this address needs, in the order in which it is needed.
import { h } from "./dom.js";
import { recall } from "./memory.js";
import { addStyles, afterPaint, here, loadAgain, preload, redraw, show, start } from "./page.js";
import { deadEnd, noGame, splash, welcome } from "./welcome.js";
import { loadWords, t } from "./words.js";

/** A game's page asks for these ahead: see `page/index.py`. */
const WORDS = ["play", "rules", "ending"];

/** @param {Parameters<typeof import("../tools/app.js").begin>[0]} [front] in place of the home page */
async function openTools(front) {
  preload("game", "play", "shelf");
  const [app] = await Promise.all([
    import("../tools/app.js"),
    loadWords(...WORDS, "tools"),
    addStyles("play"),
  ]);
  app.begin(front);
}

/** @typedef {typeof import("../session/link.js")} Line */

/** @param {string} code @param {() => Promise<Line>} line */
async function connect(code, line) {
  const [session, { Link }] = await Promise.all([import("../session/session.js"), line()]);
  session.open(code, (token, listener) => new Link(code, token, listener));
  return session;
}

/** @param {string} code @param {() => Promise<Line>} [line] */
async function openGame(code, line = () => import("../session/link.js")) {
  /** @type {ReturnType<typeof connect> | undefined} */
  let connected;
  const session = () => {
    connected ??= connect(code, line);
    return connected;
  };
  if (!recall(`game:${code}`, null) && !location.hash && !start.pocket) {
    let joining = false;
    const join = () => {
      joining = true;
      redraw();
      session().then(({ join }) => join(), notLoaded);
    };
    show(() => welcome(join, joining));
    // The name field is painted before the rest is run.
    await new Promise((done) => afterPaint(() => done(null)));
  }
  const [app] = await Promise.all([import("../game/app.js"), session(), loadWords(...WORDS)]);
  app.begin();
}

/** @param {unknown} error */
function notLoaded(error) {
  loadAgain(error);
  const again = h("button.main", { onclick: () => location.reload() }, t("door.try_again"));
  show(() =>
    deadEnd(t("door.not_loaded"), t(start.pocket ? "pocket.check_signal" : "door.check_wifi"), again),
  );
}

/** @typedef {{ openGame: typeof openGame, openTools: typeof openTools, notLoaded: typeof notLoaded }} Boot */

// Every browser with <dialog> has the rest of what the game needs. Older ones keep the page's own message.
if (window.HTMLDialogElement) {
  const code = here().match(/^g\/(\w+)/)?.[1];
  show(start.problem ? () => noGame(start.problem) : splash);
  if (start.pocket)
    import("../pocket/first-screen.js")
      .then((pocket) => pocket.begin(code, { openGame, openTools, notLoaded }))
      .catch(notLoaded);
  else if (here() === "computer") import("../computer/main.js").then((page) => page.begin()).catch(notLoaded);
  else if (!start.problem) (code ? openGame(code) : openTools()).catch(notLoaded);
}
