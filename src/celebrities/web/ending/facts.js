// A finished game in words and lines, for phones, the big screen and the picture alike.
import { language, listed, t } from "../boot/words.js";
import { fetchJson, latest, Refusal } from "../parts/api.js";
import { notePlayed } from "../parts/played.js";
import { sideName } from "../parts/score-sheet.js";

/** @import { Ending } from "../protocol" */

const fetched = /** @type {typeof latest<{ path: string, ending?: Ending, refusal?: Refusal }>} */ (latest)();

/** Neither an ending nor a refusal while it loads. @param {string} path @param {string} token @param {boolean} [justPlayed] */
export function endingAt(path, token, justPlayed) {
  const found = fetched(path, async () => {
    try {
      /** @type {Ending} */
      const ending = await fetchJson(`${path}/ending`, { token });
      if (justPlayed) notePlayed(ending.characters.map((card) => card.name));
      return { path, ending };
    } catch (refusal) {
      if (refusal instanceof Refusal && refusal.isFinal) return { path, refusal };
      throw refusal;
    }
  });
  return found?.path === path ? found : { path };
}

const MOST_NAMED = 3;

/** @param {Ending} ending */
export function headline({ sides, neighbours, solo }) {
  const winners = sides.filter((side) => side.winner);
  if (!winners.length) return t("ending.game_over");
  if (sides.length === 1)
    return solo ? t("play.points", { count: solo.score }) : t("ending.together", { count: sides[0].total });
  if (winners.length > MOST_NAMED) return t("ending.tie");
  const singular = neighbours || winners[0].name || winners[0].pace !== null;
  const name = listed(winners.map((side) => sideName(side, neighbours)));
  return t(winners.length > 1 ? "ending.shared" : singular ? "ending.player_wins" : "ending.team_wins", {
    name,
  });
}

/** @param {Ending} ending */
export const highlights = (ending) =>
  /** @type {const} */ (["best_turn", "best_pair", "fastest_card", "stubborn_card"]).flatMap((kind) => {
    const found = ending[kind];
    if (!found) return [];
    const seconds = Math.max(0.1, found.count / 1000).toLocaleString(language, { maximumFractionDigits: 1 });
    const detail = t(`ending.${kind}_detail`, { count: found.count, seconds });
    const symbol = kind === "fastest_card" ? "timer" : "cards";
    return [{ title: t(`ending.${kind}`), name: listed(found.names), detail, faces: found.faces, symbol }];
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
