import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";

export const LAST_SECONDS = 5;

/** @param {number} leftMs @param {number} limitMs @param {boolean} running */
export function hourglass(leftMs, limitMs, running) {
  const seconds = Math.ceil(leftMs / 1000);
  const left = Math.min(1, (seconds * 1000) / limitMs);
  return h(
    "div.clock",
    {
      role: "timer",
      class: seconds <= LAST_SECONDS && "ending",
      "aria-label": t("play.seconds", { count: seconds }),
      style: { "--top": Math.sqrt(left), "--bottom": 1 - left },
    },
    h(
      "svg",
      { viewBox: "0 0 40 56", "aria-hidden": true },
      h("path.glass", { d: "M6 4v6c0 7 11 13 11 18S6 39 6 46v6h28v-6c0-7-11-13-11-18s11-11 11-18V4z" }),
      h("path.sand.upper", { d: "M9 9h22c0 7-9 12-11 18C18 21 9 16 9 9z" }),
      h("path.sand.lower", { d: "M9 50v-3c0-6 8-10 11-14 3 4 11 8 11 14v3z" }),
      running && h("path.trickle", { d: "M20 27v22" }),
      h("path.ends", { d: "M3 3h34M3 53h34" }),
    ),
    h("span", { "aria-hidden": true }, seconds),
  );
}
