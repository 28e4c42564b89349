// The ending on the big screen. Exports and the cards' stories stay on the phones.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { drawn } from "../ending/drawn.js";
import { awards, countingUp, onPodium, podium, progress } from "../ending/podium.js";
import { thisEnding } from "../ending/screen.js";
import { badge, figure, ranked } from "../parts/score-sheet.js";
import { play } from "../parts/sound.js";
import { beat } from "../session/scene.js";
import { table } from "../session/session.js";

const [MOST_RUNNERS_UP, MOST_DRAWINGS] = [13, 7];

export function isCeremony() {
  const ending = table.moment === "over" && thisEnding().ending;
  return ending ? !progress(ending, beat).over : false;
}

export function finale() {
  const { ending } = thisEnding();
  if (!ending) return h("div.set.column", h("h1", t("ending.game_over")));
  const { counted, given, over } = progress(ending, beat);
  if (counted < 1) return h("div.set.finale", countingUp(ending, counted));
  const rest = ranked(ending.sides).slice(onPodium(ending.sides).length).slice(0, MOST_RUNNERS_UP);
  const shown = over ? given : given.slice(-1);
  return [
    h(
      "div.set.finale",
      { class: shown.length > 0 && (over ? "beside" : "beside one-award") },
      h("div.fits", podium(ending)),
      shown.length > 0 &&
        h(
          "div.fits",
          { key: shown.length > 1 || given.length, mount: () => over || play("lead") },
          awards(shown),
        ),
    ),
    rest.length > 0 &&
      h(
        "ol.runners-up",
        rest.map((side) => h("li", badge(side), h("b", figure(side)))),
      ),
    over &&
      h(
        "div.exhibition",
        ending.gallery
          .slice(-MOST_DRAWINGS)
          .map(({ drawing, name }) => h("figure", drawn(drawing, name), h("figcaption", name))),
      ),
  ];
}
