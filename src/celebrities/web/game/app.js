// Which screen the game calls for.
import { h } from "../boot/dom.js";
import { redraw, show } from "../boot/page.js";
import { deadEnd, logo, visitor } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { myGame } from "../parts/my-games.js";
import { overlays } from "../parts/overlays.js";
import { between } from "./between.js";
import { cue } from "./cues.js";
import { doorstep, join } from "./doorstep.js";
import { ending } from "./ending.js";
import { alerts, topBar } from "./frame.js";
import { giver } from "./giver.js";
import { hands } from "./hands.js";
import { lobby } from "./lobby.js";
import { code, door, gone, is, link, send, table, thisRound, you } from "./session.js";
import { teams } from "./teams.js";
import { turnNow } from "./turn.js";
import { typedTurn } from "./typed.js";
import { watcher } from "./watcher.js";
import { writing } from "./writing.js";

const SCREENS = { lobby, writing, hands, teams, between, final: between, over: ending };

function screen() {
  if (gone) return deadEnd(t("door.no_game"), gone, h("a.button.main", { href: "/" }, t("door.home")));
  const outside = door || !table;
  const turn = outside ? undefined : turnNow();
  const playing = !outside && (turn || table.moment === "between" || table.moment === "final");
  document.body.className = playing ? `playing round-${thisRound().kind}` : "";
  document.documentElement.className = outside || you.seats.length ? "" : "big-screen";
  if (outside) {
    const expected = !door && myGame(code)?.seen;
    return [alerts(), expected ? h("main.front", logo()) : doorstep(), overlays()];
  }
  cue();
  const ownTurn = turn && is("giver") && you.giving;
  const main = !turn
    ? SCREENS[/** @type {keyof typeof SCREENS} */ (table.moment)]()
    : turn.typed && turn.stage !== "peek" && turn.stage !== "paused"
      ? typedTurn(turn)
      : (ownTurn ? giver : watcher)(turn);
  return [topBar(turn), alerts(Boolean(ownTurn), turn?.stage === "running"), main, overlays()];
}

/** A link that ends in a key makes this device the host. The key leaves the address bar at once. */
function useKey() {
  const key = location.hash.slice(1);
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  send("become_host", { key });
}

export function begin() {
  link.start();
  useKey();
  if (visitor.joining) join();
  addEventListener("hashchange", useKey);
  addEventListener("resize", redraw);
  document.fonts.addEventListener("loadingdone", redraw);
  show(screen);
}
