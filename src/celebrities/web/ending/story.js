// A finished game: who won, its best moments, the scores, and ways to keep it.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { attempt, download } from "../parts/api.js";
import { button } from "../parts/controls.js";
import { EMBLEMS, teamColour } from "../parts/icons.js";
import { openSheet } from "../parts/overlays.js";
import { scoreSheet, sideName } from "../parts/score-sheet.js";
import { drawn } from "./drawn.js";
import { highlights, raceLines } from "./facts.js";
import { awards, podium } from "./podium.js";

/** @import { Ending } from "../protocol" */

const HARDEST_SHOWN = 10;

/** @param {Ending} ending @param {string} path @param {string} token @param {number} [given] of the awards */
export function story(ending, path, token, given) {
  const tables = ending.sides[0].pace !== null;
  return [
    podium(ending),
    awards(highlights(ending), given),
    h(
      "div.columns",
      h(
        "div.stack",
        scoreSheet(ending.sides, ending.rules.rounds, ending.neighbours),
        gallery(ending),
        tables && hardest(ending),
      ),
      h("div.stack", !tables && race(ending), characters(ending), saving(ending, path, token)),
    ),
  ];
}

/** @param {Ending} ending @param {string} path @param {string} token */
export function saving(ending, path, token) {
  const savePicture = () => attempt(async () => (await import("./picture.js")).savePicture(ending));
  const exports = () => [
    button(t("ending.save_picture"), savePicture, { icon: "save" }),
    button(t("ending.save_scores"), () => download("scores.csv", `${path}/scores.csv`, { token }), {
      icon: "save",
    }),
    button(t("ending.save_record"), () => download("game.json", `${path}/record.json`, { token }), {
      icon: "save",
    }),
  ];
  return button(t("ending.save"), () => openSheet(t("ending.save"), exports), { icon: "save" });
}

/** @param {Ending} ending */
export const gallery = ({ gallery }) =>
  gallery.length > 0 &&
  h(
    "section.panel",
    h("h2", t("ending.gallery")),
    h(
      "ul.gallery",
      gallery.map(({ name, artist, drawing }) =>
        h("li", drawn(drawing, name), h("strong", name), h("small", artist)),
      ),
    ),
  );

/** @param {Ending} ending */
const hardest = ({ characters }) =>
  h(
    "section.panel",
    h("h2", t("ending.hardest")),
    h(
      "ol.entries",
      [...characters]
        .sort((one, other) => other.seconds - one.seconds)
        .slice(0, HARDEST_SHOWN)
        .map(({ name, seconds }) =>
          h("li.row", h("strong", name), h("small", t("play.seconds", { count: Math.round(seconds) }))),
        ),
    ),
  );

/** @param {Ending} ending */
function race(ending) {
  const { grid, lines } = raceLines(ending);
  const summary = ending.sides
    .map((side) => `${sideName(side, ending.neighbours)}: ${side.total}`)
    .join(", ");
  return h(
    "details.panel",
    h("summary", t("ending.race")),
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
export const characters = ({ characters, rules }) =>
  h(
    "details.panel",
    h("summary", t("ending.characters", { count: characters.length })),
    h(
      "ul.entries",
      characters.map(({ name, bio, author, picture }) =>
        h(
          "li",
          h("strong", picture, " ", name),
          author && h("small", t("ending.written_by", { name: author })),
          bio && h("p", { lang: rules.deck.language }, bio),
        ),
      ),
    ),
  );
