// A phone's keyboard, in a typed turn.
import { redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { isWordless } from "./rule.js";

const LONGEST_WAIT_MS = 4000;

/** iOS opens its keyboard only within a tap, but keeps it open when the focus moves on to the real field. */
export function holdKeyboard() {
  if (isWordless()) return;
  const field = Object.assign(document.createElement("input"), {
    className: "unseen stand-in",
    tabIndex: -1,
    ariaLabel: t("play.one_moment"),
  });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.onblur = () => setTimeout(() => field.remove());
  setTimeout(() => field.remove(), LONGEST_WAIT_MS);
}

/** A guesser's turn starts with no tap of theirs, so a tap anywhere on its screen will do. @param {Event} event */
export function openKeyboard({ target }) {
  const field = /** @type {HTMLElement | null} */ (document.querySelector(".composer input[data-first]"));
  if (/** @type {Element} */ (target).closest("button, input, .canvas")) return;
  field?.blur();
  field?.focus();
}

// iOS slides the page under its keyboard instead of resizing it, so the screen follows what is left in view.
visualViewport?.addEventListener("resize", () => {
  document.documentElement.style.setProperty("--visible", `${visualViewport?.height}px`);
  if (document.querySelector("main.typed") && visualViewport?.scale === 1) scrollTo(0, 0);
  redraw();
});
