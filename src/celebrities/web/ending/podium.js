// The ending as a show: the scores count up, the podium rises, and the awards come one at a time.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { huddle } from "../parts/faces.js";
import { icon, teamColour } from "../parts/icons.js";
import { badge, figure, ranked, sideName, standing } from "../parts/score-sheet.js";
import { play } from "../parts/sound.js";
import { headline, highlights } from "./facts.js";

/** @import { Ending, Side } from "../protocol" */

const [COUNTS, SECONDS_A_COUNT, PODIUM_SECONDS, AWARD_SECONDS] = [24, 0.125, 4, 3.5];
const [MOST_COUNTED, STEPS, CONFETTI] = [14, 3, 30];

/**
 * How far the show has got: the share of the best score that has been counted, and the awards given.
 * @param {Ending} ending @param {(...seconds: number[]) => number} beat
 */
export function progress(ending, beat) {
  const awards = highlights(ending);
  const counts = ending.sides.some((side) => side.winner) ? COUNTS : 0;
  const step = beat(
    ...Array(counts).fill(SECONDS_A_COUNT),
    PODIUM_SECONDS,
    ...awards.map(() => AWARD_SECONDS),
  );
  return {
    counted: counts ? Math.min(1, step / counts) : 1,
    given: awards.slice(0, Math.max(0, step - counts)),
    over: step > counts + awards.length,
  };
}

/** Every bar climbs at one speed, and stops at its own score. @param {Ending} ending @param {number} share */
export function countingUp({ sides, neighbours }, share) {
  const best = Math.max(1, ...sides.map(standing));
  const counted = ranked(sides)
    .slice(0, MOST_COUNTED)
    .sort((one, other) => one.id - other.id);
  return h(
    "div.winners.counting",
    { mount: () => share < 0.2 && play("roll") },
    h("h1", t(sides.length > 1 ? "ending.and_the_winner" : "ending.and_the_score")),
    h(
      "ol.climb",
      { "aria-hidden": true },
      counted.map((side) => {
        const reached = Math.min(standing(side), share * best);
        return h(
          "li",
          { key: side.id, style: { ...teamColour(side.id), "--share": Math.max(0, reached) / best } },
          h(
            "div",
            h("b", Math.floor(reached)),
            huddle(side.faces, reached < standing(side) || reached === best ? "calm" : "despair"),
          ),
          h("i"),
          h("p", badge(side), h("bdi", sideName(side, neighbours))),
        );
      }),
    ),
  );
}

/** Two irrational steps scatter it evenly. It comes to rest at the sides, clear of the words. @param {number} n */
function restingPlace(n) {
  const fromEdge = ((n * 0.755) % 1) ** 2 * 0.2;
  return { "--x": n % 2 ? fromEdge : 1 - fromEdge, "--y": (n * 0.57) % 1 };
}

export const confetti = () =>
  h(
    "div.confetti",
    Array.from({ length: CONFETTI }, (_, n) =>
      h("i", { style: { ...teamColour(n), "--n": n, ...restingPlace(n) } }),
    ),
  );

/** As many whole places as fit, so that no tie is split. With too many winners it is empty. @param {Side[]} sides */
export const onPodium = (sides) =>
  ranked(sides).filter(
    (side) =>
      sides.filter((other) => (side.winner ? other.winner : standing(other) >= standing(side))).length <=
      STEPS,
  );

/** @param {Ending} ending */
export function podium(ending) {
  const sides = ranked(ending.sides);
  const place = (/** @type {Side} */ side) =>
    1 + sides.filter((other) => standing(other) > standing(side)).length;
  const won = sides.some((side) => side.winner);
  const step = (/** @type {Side} */ side) =>
    h(
      "li",
      {
        key: side.id,
        class: side.winner && "first",
        style: { ...teamColour(side.id), "--place": place(side) },
      },
      huddle(side.faces, side.winner ? "cheer" : sides.length > 3 ? "calm" : "despair"),
      h("div.step.cell", h("b", figure(side)), h("bdi", sideName(side, ending.neighbours))),
    );
  return h(
    "div.winners",
    { mount: () => won && play("winner") },
    won && confetti(),
    h("h1", headline(ending)),
    won && h("ol.podium", onPodium(sides).map(step)),
    won && sides[0].pace !== null && h("p", t("ending.pace")),
  );
}

/** One that is still to be given holds its place, so that nothing below it moves. @param {ReturnType<typeof highlights>} all */
export const awards = (all, given = all.length) =>
  h(
    "dl.highlights",
    all.map(({ title, name, detail, faces, symbol }, index) =>
      h(
        "div.panel",
        { key: title, class: index >= given && "sealed" },
        h("dt", faces.length ? huddle(faces, "cheer") : h("span.huddle", icon(symbol)), title),
        h("dd", h("strong", name), h("small", detail)),
      ),
    ),
  );
