// A finished game: who won, the race, its best moments, and ways to keep it.
import { h } from "../boot/dom.js";
import { language, listed, t } from "../boot/words.js";
import { attempt, download, fetchJson, latest } from "./api.js";
import { button, waiting } from "./controls.js";
import { EMBLEMS, emblem, icon, teamColour } from "./icons.js";
import { scoreSheet, sideName } from "./score-sheet.js";

/** @import { Ending } from "../protocol" */

const fetched = /** @type {typeof latest<{ path: string, ending: Ending }>} */ (latest)();

/** @param {string} code @param {number} number @param {string} token */
export function story(code, number, token) {
  const path = `games/${code}/past/${number}`;
  const found = fetched(path, async () => ({ path, ending: await fetchJson(`${path}/ending`, { token }) }));
  if (found?.path !== path)
    return [h("div.winners", h("h1", t("ending.game_over"))), waiting(t("play.loading"))];
  const { ending } = found;
  const winners = ending.sides.filter((side) => side.winner);
  const savePicture = () => attempt(async () => (await import("../extras/picture.js")).savePicture(ending));
  return [
    h(
      "div.winners",
      h(
        "div.confetti",
        Array.from({ length: 18 }, (_, index) => h("i", { style: { ...teamColour(index), "--n": index } })),
      ),
      h(
        "div.row",
        icon("trophy"),
        winners.slice(0, 4).map((side) => emblem(side.id)),
      ),
      h("h1", headline(ending)),
      !ending.neighbours && h("p", listed(winners.flatMap((side) => side.names))),
    ),
    h(
      "div.columns.story",
      h("div.stack", scoreSheet(ending.sides, ending.rules.rounds, ending.neighbours), race(ending)),
      h(
        "div.stack",
        h(
          "dl.highlights",
          highlights(ending).map(([title, name, detail]) =>
            h("div.panel", h("dt", title), h("dd", h("strong", name), h("small", detail))),
          ),
        ),
        characters(ending),
        h(
          "div.choices",
          button(t("ending.save_picture"), savePicture, { icon: "save" }),
          button(t("ending.save_scores"), () => download("scores.csv", `${path}/scores.csv`, { token }), {
            icon: "save",
          }),
          button(t("ending.save_record"), () => download("game.json", `${path}/record.json`, { token }), {
            icon: "save",
          }),
        ),
      ),
    ),
  ];
}

/** @param {Ending} ending */
export function headline({ sides, neighbours }) {
  if (sides.length === 1) return t("ending.together", { count: sides[0].total });
  const names = sides.filter((side) => side.winner).map((side) => sideName(side, neighbours));
  return t(names.length > 1 ? "ending.shared" : neighbours ? "ending.player_wins" : "ending.team_wins", {
    name: listed(names),
  });
}

/** @param {Ending} ending @returns {string[][]} title, who or what, and the figure */
export const highlights = (ending) =>
  /** @type {const} */ (["best_turn", "best_pair", "fastest_card", "stubborn_card"]).flatMap((kind) => {
    const found = ending[kind];
    if (!found) return [];
    const seconds = (found.count / 1000).toLocaleString(language, { maximumFractionDigits: 1 });
    return [
      [t(`ending.${kind}`), listed(found.names), t(`ending.${kind}_detail`, { count: found.count, seconds })],
    ];
  });

/** The chart's lines in a box of 320 × 170, for the screen and the picture alike. @param {Ending} ending */
export function raceLines({ sides, turns_by_round }) {
  const all = sides.flatMap((side) => side.race);
  const low = Math.min(...all);
  const span = Math.max(1, Math.max(...all) - low);
  const x = (/** @type {number} */ turn) => 6 + (turn * 286) / Math.max(1, sides[0].race.length - 1);
  const y = (/** @type {number} */ total) => 160 - ((total - low) * 146) / span;
  let turns = 0;
  const roundEnds = turns_by_round.map((count) => {
    turns += count;
    return `M${x(turns)} 6V160`;
  });
  return {
    grid: `M6 160H292${roundEnds.join("")}`,
    lines: sides.map((side) => ({
      side,
      d: `M${side.race.map((total, turn) => `${x(turn)} ${y(total)}`).join("L")}`,
      y: y(side.total),
    })),
  };
}

/** @param {Ending} ending */
function race(ending) {
  const { grid, lines } = raceLines(ending);
  const summary = ending.sides
    .map((side) => `${sideName(side, ending.neighbours)}: ${side.total}`)
    .join(", ");
  return h(
    "section.panel",
    h("h2", t("ending.race")),
    h(
      "svg.race",
      { viewBox: "0 0 320 170", role: "img", "aria-label": summary },
      h("path.grid", { d: grid }),
      lines.map(({ side, d, y }) =>
        h(
          "g",
          { style: teamColour(side.id) },
          h("path.trace", { d }),
          h("path.mark", {
            d: EMBLEMS[side.id % EMBLEMS.length],
            transform: `translate(298 ${y - 9}) scale(.75)`,
          }),
        ),
      ),
    ),
  );
}

/** @param {Ending} ending */
const characters = ({ characters }) =>
  h(
    "details.panel",
    h("summary", t("ending.characters", { count: characters.length })),
    h(
      "ul.entries",
      characters.map(({ name, bio, author }) =>
        h(
          "li",
          h("strong", name),
          author && h("small", t("ending.written_by", { name: author })),
          bio && h("p", { lang: "en" }, bio),
        ),
      ),
    ),
  );
