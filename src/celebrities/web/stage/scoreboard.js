// The teams' desks, along the foot of the big screen.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { leader, sides } from "../game/piles.js";
import { huddle } from "../parts/faces.js";
import { emblem, icon, teamColour } from "../parts/icons.js";
import { sideName } from "../parts/score-sheet.js";
import { table } from "../session/session.js";

const [MOST_DESKS, MOST_IN_A_ROW, MOST_IN_A_CROWDED_ROW] = [4, 7, 11];

/** @param {import("../session/turn.js").TurnNow} [turn] */
export function scoreboard(turn) {
  const all = sides();
  const crowded = all.length > 2 * MOST_IN_A_ROW;
  const rows = Math.ceil(all.length / (crowded ? MOST_IN_A_CROWDED_ROW : MOST_IN_A_ROW));
  const [ahead, up] = [leader(), (turn ?? table.up)?.team];
  return h(
    "ul.scoreboard.fits",
    {
      "aria-label": t("play.scores"),
      class: all.length > MOST_DESKS ? "many" : "few",
      style: { "--columns": Math.ceil(all.length / rows) },
    },
    all.map((side) => {
      const scoring = turn && side.id === up && turn.won > 0;
      return h(
        "li",
        { key: side.id, class: side.id === up && "up", style: teamColour(side.id) },
        huddle(side.faces, scoring ? "cheer" : "calm"),
        h("div.who.cell", emblem(side.id), h("bdi", sideName(side, table.neighbours))),
        h("b", h("span", { key: side.total }, side.total)),
        side.id === ahead && icon("crown"),
        scoring && h("i.flying", { key: turn.won, mount: flyFromDeck }),
      );
    }),
  );
}

/** @param {HTMLElement} card */
function flyFromDeck(card) {
  const [from, to] = [document.querySelector(".deck"), card.parentElement].map((part) =>
    part?.getBoundingClientRect(),
  );
  if (!from || !to) return;
  card.style.setProperty(
    "--from",
    `${from.x + from.width / 2 - to.x - to.width / 2}px, ${from.y + from.height / 2 - to.y - to.height / 2}px`,
  );
}
