import { h } from "./dom.js";
import { recall } from "./memory.js";
import { addLink, preload, redraw, show, start } from "./page.js";
import { deadEnd, logo, visitor, welcome } from "./welcome.js";
import { loadWords, t } from "./words.js";

const code = location.pathname.match(/^\/g\/(\w+)/)?.[1];

function joinWhenLoaded() {
  visitor.joining = true;
  redraw();
}

async function load() {
  const stranger = code && !recall(`game:${code}`, null) && !location.hash;
  show(stranger ? () => welcome(joinWhenLoaded) : () => h("main.front", logo()));
  // The name field is painted before anything else competes for the network.
  if (stranger && !document.hidden)
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  preload("parts", ...(code ? ["game"] : ["tools", "shelf"]));
  const [app] = await Promise.all([
    code ? import("../game/app.js") : import("../tools/app.js"),
    loadWords("play", "rules", "ending", ...(code ? [] : ["tools"])),
    ...["parts", "table", "turn", "results"].map((name) => addLink("stylesheet", `style/${name}.css`)),
  ]);
  app.begin();
}

// Every browser with <dialog> has the rest of what the game needs. Older ones keep the page's own message.
if (window.HTMLDialogElement) {
  if (start.problem) {
    show(() => deadEnd(t("door.no_game"), start.problem, h("a.button.main", { href: "/" }, t("door.home"))));
  } else {
    load().catch((error) => {
      console.error(error);
      const again = h("button.main", { onclick: () => location.reload() }, t("door.try_again"));
      show(() => deadEnd(t("door.not_loaded"), t("door.check_wifi"), again));
    });
  }
}
