// What lies over a screen: a stack of sheets, and one passing message.
import { h } from "../boot/dom.js";
import { announce, redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { button, iconButton } from "./controls.js";

/** @typedef {import("../boot/dom.js").Child} Child */

/** @type {{ title: string, content: () => Child, question?: boolean }[]} */
const sheets = [];
/** A sheet has an entry in the browser's history, so that Back closes it and does not leave the game. */
let entry = /** @type {"none" | "added" | "leaving"} */ ("none");

function followInHistory() {
  if (sheets.length && entry === "none") {
    history.pushState(null, "");
    entry = "added";
  } else if (!sheets.length && entry === "added") {
    history.back();
    entry = "leaving";
  }
}

addEventListener("popstate", () => {
  if (entry === "added") closeSheet();
  entry = "none";
  redraw();
});
let message = "";
let messageTimer = 0;

/** @param {string} title @param {() => Child} content */
export function openSheet(title, content) {
  sheets.push({ title, content });
  redraw();
}

export function closeSheet() {
  if (sheets.length > 1) sheets.pop();
  else closeSheets();
  redraw();
}

export function closeSheets() {
  // Closed by the browser, so that it gives the focus back.
  document.querySelector("dialog")?.close();
  sheets.length = 0;
  redraw();
}

/** Asks, and after a yes closes every sheet. @param {string} title @param {string} text @param {() => unknown} action */
export const confirmThen = (title, text, action) => ask(title, text, action, closeSheets);

/** Asks, and goes back to the sheet below. @param {string} title @param {string} text @param {() => unknown} action */
export function ask(title, text, action, close = closeSheet) {
  const agree = () => {
    close();
    action();
  };
  const content = () => [
    h("p", text),
    button(title, agree, { look: "main" }),
    button(t("play.cancel"), closeSheet),
  ];
  sheets.push({ title, content, question: true });
  redraw();
}

/** A question that is still open when the game moves on was about something that has gone. */
export function dropQuestion() {
  if (sheets.at(-1)?.question) closeSheets();
}

/** @param {string} text */
export function toast(text) {
  message = text;
  announce(text);
  clearTimeout(messageTimer);
  messageTimer = setTimeout(dismiss, 2500 + 50 * text.length);
  redraw();
}

function dismiss() {
  message = "";
  redraw();
}

export function overlays() {
  followInHistory();
  const sheet = sheets.at(-1);
  const note = message && h("p.toast", { key: message, role: "status" }, message);
  if (!sheet) return note;
  const props = {
    "aria-labelledby": "sheet-title",
    mount: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
    oncancel: closeSheets,
    onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheets(),
  };
  const nested = sheets.length > 1;
  const leave = iconButton(nested ? "back" : "close", t(nested ? "play.back" : "play.close"), closeSheet, {
    key: sheets.length,
    mount: (/** @type {HTMLElement} */ element) => element.focus(),
  });
  return h(
    "dialog",
    props,
    h("div.sheet-top", h("h2", { id: "sheet-title" }, sheet.title), leave),
    // What a question is about stays on the page, so that it comes back unfolded as it was.
    sheets.slice(sheet.question ? -2 : -1).map((one) => {
      const named = { role: "group", "aria-label": one.title, hidden: one !== sheet };
      return h(
        "div.sheet.stack",
        { key: `${one.question} ${one.title}`, tabindex: 0, ...named },
        one.content(),
      );
    }),
    note,
  );
}
