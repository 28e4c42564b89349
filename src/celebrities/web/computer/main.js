// The page of the person at the hosting computer.
import { h } from "../boot/dom.js";
import { show } from "../boot/page.js";
import { deadEnd } from "../boot/welcome.js";
import { loadWords, t } from "../boot/words.js";
import { attempt } from "../parts/api.js";
import { button } from "../parts/controls.js";
import { confirmThen, overlays } from "../parts/overlays.js";
import { inviteElsewhere } from "./invite-elsewhere.js";
import { ask, hasKey, useKey } from "./key.js";
import { SavedGames } from "./saved-games.js";

async function quit() {
  await ask("quit", "POST");
  show(() => deadEnd(t("computer.stopped"), t("computer.stopped_help"), null));
}

/** @param {SavedGames} saved */
function screen(saved) {
  if (!hasKey()) {
    return deadEnd(
      t("computer.title"),
      t("computer.only_computer"),
      h("a.button", { href: "/" }, t("door.home")),
    );
  }
  const askToQuit = () => confirmThen(t("computer.quit"), t("computer.quit_help"), () => attempt(quit));
  return [
    h("header.top", h("h1.title", t("computer.title")), button(t("computer.quit"), askToQuit)),
    h(
      "main",
      h("p", t("computer.running")),
      h("a.button.main", { href: "/" }, t("computer.play")),
      inviteElsewhere(),
      saved.draw(),
    ),
    overlays(),
  ];
}

export async function begin() {
  // A link with a new key differs only in its fragment, which alone loads nothing.
  addEventListener("hashchange", () => location.reload());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  await Promise.all([useKey(), loadWords("computer", "play")]);
  const saved = new SavedGames();
  if (hasKey()) await attempt(() => saved.loadMore());
  show(() => screen(saved));
}
