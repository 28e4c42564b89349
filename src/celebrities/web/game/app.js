// Which screen the game calls for.
import { address, addStyles, here, loadAgain, preload, redraw, show, start } from "../boot/page.js";
import { noGame, splash } from "../boot/welcome.js";
import { loadWords } from "../boot/words.js";
import { myGame } from "../parts/my-games.js";
import { overlays } from "../parts/overlays.js";
import { code, door, gone, is, send, table, thisRound, you } from "../session/session.js";
import { turnNow } from "../session/turn.js";
import { cue } from "./cues.js";
import { doorstep } from "./doorstep.js";
import { alerts, topBar } from "./frame.js";
import { provideHostTools } from "./host-tools.js";
import { lobby } from "./lobby.js";

/**
 * A part of the client that not every device needs, or not at once. It is fetched when first asked for.
 * @template T @param {() => Promise<[T, ...unknown[]]>} load @returns {() => T | undefined}
 */
function later(load) {
  /** @type {T | undefined} */
  let loaded;
  let asked = false;
  return () => {
    if (!asked)
      load().then(([part]) => {
        loaded = part;
        redraw();
      }, loadAgain);
    asked = true;
    return loaded;
  };
}

const screens = later(() => Promise.all([import("./screens.js"), addStyles("play")]));
const stage = later(() => Promise.all([import("../stage/stage.js"), addStyles("stage")]));
provideHostTools(
  later(() => {
    preload("shelf");
    return Promise.all([import("../host/index.js"), loadWords("host", "tools", "refusal")]);
  }),
);

/** A wide screen with no seat puts on the show, except while its host has things to choose or to read. */
function isStage() {
  const arranging = table.group || (table.rules.teams.tables && table.moment !== "over");
  const busy = is("host") && (table.moment === "lobby" || table.host_reads || arranging);
  return !start.pocket && !you.seats.length && !busy && innerWidth >= 900 && innerWidth > innerHeight;
}

function screen() {
  if (gone) return noGame(gone);
  const outside = door || !table;
  const turn = outside ? undefined : turnNow();
  const playing = !outside && (turn || table.moment === "between" || table.moment === "final");
  const staged = !outside && isStage();
  document.body.className = playing
    ? `playing round-${thisRound().kind}${turn?.typing ? " typing" : ""}`
    : "";
  document.documentElement.className = staged ? "big-screen" : "";
  if (outside) return [alerts(), !door && myGame(code)?.seen ? splash() : doorstep(), overlays()];
  cue(staged);
  const main = staged
    ? screens() && stage()?.stage(turn)
    : table.moment === "lobby"
      ? lobby()
      : screens()?.playScreen(turn);
  return main ? [!staged && topBar(turn), alerts(turn), main, overlays()] : splash();
}

/** A link that ends in a key makes this device the host. The key leaves the address bar at once. */
function useKey() {
  const key = location.hash.slice(1);
  if (!key) return;
  history.replaceState(null, "", address(here()));
  send("become_host", { key });
}

export function begin() {
  useKey();
  addEventListener("hashchange", useKey);
  addEventListener("resize", redraw);
  document.fonts.addEventListener("loadingdone", redraw);
  show(screen);
  screens();
}
