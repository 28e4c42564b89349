import { recall, remember } from "../boot/memory.js";
import { redraw } from "../boot/page.js";
import { language, lists, t } from "../boot/words.js";
import { select, toggle } from "./controls.js";

export const languagePicker = () =>
  select(t("play.language"), language, Object.entries(lists().languages), (code) => {
    remember("language", code);
    // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store.
    document.cookie = `language=${code}; path=/; max-age=31536000; samesite=lax`;
    location.reload();
  });

/** A switch that is on until this device says otherwise. @param {string} label @param {string} offKey */
export const preference = (label, offKey) =>
  toggle(label, !recall(offKey, false), (on) => {
    remember(offKey, !on);
    redraw();
  });

export const preferences = () => [
  preference(t("play.sound"), "muted"),
  preference(t("play.keep_awake"), "may sleep"),
  languagePicker(),
];
