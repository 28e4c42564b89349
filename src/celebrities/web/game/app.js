// Which screen the game calls for.
import { addStyles, preload, redraw, show } from "../boot/page.js";
import { noGame, splash } from "../boot/welcome.js";
import { myGame } from "../parts/my-games.js";
import { overlays } from "../parts/overlays.js";
import { cue } from "./cues.js";
import { doorstep } from "./doorstep.js";
import { alerts, topBar } from "./frame.js";
import { lobby } from "./lobby.js";
import { code, door, gone, send, table, thisRound, you } from "./session.js";
import { turnNow } from "./turn.js";

/** @type {typeof import("./play/index.js") | undefined} */
let play;

function screen() {
  if (gone) return noGame(gone);
  const outside = door || !table;
  const turn = outside ? undefined : turnNow();
  const playing = !outside && (turn || table.moment === "between" || table.moment === "final");
  document.body.className = playing
    ? `playing round-${thisRound().kind}${turn?.typing ? " typing" : ""}`
    : "";
  document.documentElement.className = outside || you.seats.length ? "" : "big-screen";
  if (outside) {
    const expected = !door && myGame(code)?.seen;
    return [alerts(), expected ? splash() : doorstep(), overlays()];
  }
  cue();
  const main = table.moment === "lobby" ? lobby() : play?.playScreen(turn);
  return main ? [topBar(turn), alerts(turn), main, overlays()] : splash();
}

/** A link that ends in a key makes this device the host. The key leaves the address bar at once. */
function useKey() {
  const key = location.hash.slice(1);
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  send("become_host", { key });
}

export async function begin() {
  useKey();
  addEventListener("hashchange", useKey);
  addEventListener("resize", redraw);
  document.fonts.addEventListener("loadingdone", redraw);
  show(screen);
  preload("game/play");
  [play] = await Promise.all([import("./play/index.js"), addStyles("play")]);
  redraw();
}
