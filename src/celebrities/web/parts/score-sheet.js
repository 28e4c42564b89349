import { h } from "../boot/dom.js";
import { language, listed, t } from "../boot/words.js";
import { EMBLEMS, emblem, icon, teamColour } from "./icons.js";

/** @import { Round, Side } from "../protocol" */

/** @param {{ id: number, name: string }} team */
export function teamName({ id, name }) {
  const lap = Math.floor(id / EMBLEMS.length);
  return name || `${t(`play.team_${id % EMBLEMS.length}`)}${lap ? ` ${lap + 1}` : ""}`;
}

/** @param {number} id */
export const tableName = (id) => t("play.table", { number: id + 1 });

/** @param {number} id */
export const tableNumber = (id) =>
  h("b.table-number", { style: teamColour(id), "aria-hidden": true }, id + 1);

/** @param {Side} side */
export const badge = (side) => (side.pace === null ? emblem(side.id) : tableNumber(side.id));

/** @param {Side} side @param {boolean} neighbours */
export const sideName = (side, neighbours) =>
  side.pace !== null ? tableName(side.id) : neighbours ? listed(side.names) : teamName(side);

/** What a side is ranked by. @param {Side} side */
export const standing = (side) => side.pace ?? side.total;

/** @param {number} pace */
export const paceFigure = (pace) => pace.toLocaleString(language, { minimumFractionDigits: 1 });

/** @param {Side} side */
export const figure = (side) => (side.pace === null ? `${side.total}` : paceFigure(side.pace));

/** @param {Side[]} sides */
export const ranked = (sides) => [...sides].sort((one, other) => standing(other) - standing(one));

/** @param {Side[]} sides @param {Round[]} rounds @param {boolean} neighbours */
export function scoreSheet(sides, rounds, neighbours) {
  const heads = rounds.map((round, index) =>
    h("th", { scope: "col" }, icon(round.kind), h("span.unseen", t("rules.round", { number: index + 1 }))),
  );
  const rows = ranked(sides).map((side) =>
    h(
      "tr",
      { key: side.id, class: side.winner && "winner" },
      h(
        "th",
        { scope: "row" },
        h(
          "div.named",
          badge(side),
          h("div", h("strong", sideName(side, neighbours)), !neighbours && h("small", listed(side.names))),
        ),
      ),
      rounds.map((_, index) => h("td", side.scores[index] ?? "–")),
      h("td.total", h("span", figure(side))),
    ),
  );
  const last = t(sides[0].pace === null ? "ending.total" : "ending.pace");
  return h(
    "section.panel.score-sheet",
    { tabindex: 0, "aria-label": t("ending.score_sheet") },
    h(
      "table",
      h(
        "thead",
        h("tr", h("th", { scope: "col" }, t("ending.score_sheet")), heads, h("th", { scope: "col" }, last)),
      ),
      h("tbody", rows),
    ),
  );
}
