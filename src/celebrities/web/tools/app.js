// The home page, and the pages that need no game.
import { h } from "../boot/dom.js";
import { address, here, show, start } from "../boot/page.js";
import { t } from "../boot/words.js";
import { hasKey } from "../computer/key.js";
import { needsProgram } from "../parts/api.js";
import { booklet } from "../parts/booklet.js";
import { icon } from "../parts/icons.js";
import { overlays } from "../parts/overlays.js";
import { howToPlay } from "../parts/rules.js";
import { deckShelf } from "../shelf/deck-shelf.js";
import { printForm } from "../shelf/print-form.js";
import { home } from "./home.js";
import { paperGame } from "./paper-game.js";
import { pastGames } from "./past-games.js";

/** @type {Record<string, { title: string, icon: string, content: () => import("../boot/dom.js").Child }>} */
const PAGES = {
  help: { title: "play.how_to_play", icon: "help", content: () => howToPlay() },
  booklet: { title: "play.booklet", icon: "book", content: booklet },
  decks: { title: "tools.decks", icon: "cards", content: () => deckShelf() },
  print: {
    title: "tools.print",
    icon: "print",
    content: () => (start.pocket ? h("p", needsProgram()) : printForm()),
  },
  timer: { title: "tools.timer", icon: "timer", content: paperGame },
  past: { title: "tools.past", icon: "trophy", content: pastGames },
};

const links = () =>
  h(
    "nav.menu",
    Object.entries(PAGES).map(([path, page]) =>
      h("a.button", { href: address(path) }, icon(page.icon), t(page.title)),
    ),
    hasKey() && h("a.button", { href: "/computer" }, icon("computer"), t("computer.title")),
  );

/** @param {(links: import("./home.js").Links) => import("../boot/dom.js").Child} [front] */
export function begin(front = home) {
  const page = PAGES[here()];
  if (!page) return show(() => [front(links), overlays()]);
  document.title = `${t(page.title)} · ${document.title}`;
  const back = h(
    "a.button.round",
    { href: address(location.hash ? here() : ""), "aria-label": t("play.back") },
    icon("back"),
  );
  show(() => [
    h("header.top", back, h(location.hash ? "p.title" : "h1.title", t(page.title))),
    h("main", { class: location.hash && "wide" }, page.content()),
    overlays(),
  ]);
  addEventListener("hashchange", () => location.reload());
}
