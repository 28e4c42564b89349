import { h } from "../boot/dom.js";
import { listed, t } from "../boot/words.js";
import { EMBLEMS, emblem, icon } from "./icons.js";

/** @import { Round, Side } from "../protocol" */

/** @param {number} team */
export function teamName(team) {
  const lap = Math.floor(team / EMBLEMS.length);
  return `${t(`play.team_${team % EMBLEMS.length}`)}${lap ? ` ${lap + 1}` : ""}`;
}

/** @param {Side} side @param {boolean} neighbours */
export const sideName = (side, neighbours) => (neighbours ? side.names[0] : teamName(side.id));

/** @param {Side[]} sides @param {Round[]} rounds @param {boolean} neighbours */
export function scoreSheet(sides, rounds, neighbours) {
  const heads = rounds.map((round, index) =>
    h("th", { scope: "col" }, icon(round.kind), h("span.unseen", t("rules.round", { number: index + 1 }))),
  );
  const rows = [...sides]
    .sort((one, other) => other.total - one.total)
    .map((side) =>
      h(
        "tr",
        { key: side.id, class: side.winner && "winner" },
        h(
          "th",
          { scope: "row" },
          h(
            "div.named",
            emblem(side.id),
            h("div", h("strong", sideName(side, neighbours)), !neighbours && h("small", listed(side.names))),
          ),
        ),
        rounds.map((_, index) => h("td", side.scores[index] ?? "–")),
        h("td.total", h("span", side.total)),
      ),
    );
  return h(
    "section.panel.score-sheet",
    { tabindex: 0, "aria-label": t("ending.score_sheet") },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          h("th", { scope: "col" }, t("ending.score_sheet")),
          heads,
          h("th", { scope: "col" }, t("ending.total")),
        ),
      ),
      h("tbody", rows),
    ),
  );
}
