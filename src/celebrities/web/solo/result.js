// The end of a game with a computer partner: the score, the stars, and one tap to the next game.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { lists, t } from "../boot/words.js";
import { characters, saving } from "../ending/story.js";
import { button, choice, choices, dock } from "../parts/controls.js";
import { face } from "../parts/faces.js";
import { icon } from "../parts/icons.js";
import { openSheet } from "../parts/overlays.js";
import { packsOf } from "../parts/rules.js";
import { play } from "../parts/sound.js";
import { present, send, token } from "../session/session.js";
import { bestOf, choose, count, dailyGame, dayOf, nextGame, progress, streak } from "./progress.js";

/** @import { Ending, SoloScore } from "../protocol" */

const STARS = [1, 2, 3];
/** @param {number} points */
const square = (points) => (points >= 85 ? "🟩" : points >= 60 ? "🟨" : points ? "🟧" : "⬛");

/** @param {Ending} ending @param {SoloScore} result @param {string} path */
export function soloEnding(ending, result, path) {
  const { language } = ending.rules.deck;
  const [pack] = packsOf(ending.rules.deck);
  const { level, day, score, stars, next_star, marks } = result;
  count(path, result, language, pack);
  const best = bestOf(language, pack, day || level);
  const title = day ? t("ending.daily_of", { day }) : t("ending.level", { number: level });
  const grid = marks.map((round) => round.map(square).join(""));
  const text = [
    `Celebrities · ${title} · ${language.toUpperCase()}`,
    `${"⭐".repeat(stars)} ${t("play.points", { count: score })}`.trim(),
    ...grid,
  ].join("\n");
  const next = progress();
  return h(
    "main",
    { key: path },
    h(
      "div.winners",
      { mount: () => play(stars ? "winner" : "pass") },
      h("p", title),
      h(
        "div.stars",
        { role: "img", "aria-label": t("ending.stars", { count: stars }) },
        STARS.map((star) =>
          h("span", { class: star <= stars && "lit", style: { "--n": star } }, icon("star")),
        ),
      ),
      h("h1", t("play.points", { count: score })),
      h(
        "p",
        day
          ? t("ending.streak", { count: streak(language) })
          : best.game === path && score
            ? t("ending.new_best")
            : t("ending.best", { count: best.score }),
      ),
      h(
        "div.huddle",
        present().map((who) => face(who, stars ? "cheer" : "despair")),
      ),
    ),
    h(
      "div.panel.row",
      h("p.squares", { "aria-hidden": true }, grid.join("\n")),
      h("p.quiet", t("ending.how_scored"), next_star && ` ${t("ending.next_star", { count: next_star })}`),
    ),
    h(
      "div.menu",
      button(t("ending.share"), () => share(text), { icon: "next" }),
      !bestOf(language, "names", dayOf()) &&
        button(t("play.daily"), () => send("play_solo", dailyGame()), { icon: "calendar" }),
      button(
        t("ending.level_and_pack"),
        () => openSheet(t("ending.level_and_pack"), () => levelAndPack(language)),
        { icon: "sliders" },
      ),
      saving(ending, path, token),
    ),
    characters(ending),
    dock(
      button(
        next.level === level && !day
          ? t("ending.play_again")
          : t("ending.play_level", { number: next.level }),
        () => send("play_solo", nextGame()),
        { look: "main" },
      ),
    ),
  );
}

/** Plain HTTP has neither sharing nor a clipboard, so the text is always there to select. @param {string} text */
function share(text) {
  const handOver = navigator.share
    ? () => navigator.share({ text })
    : navigator.clipboard && (() => navigator.clipboard.writeText(text));
  openSheet(t("ending.share"), () => [
    h("p.panel.squares.selectable", text),
    handOver &&
      button(
        t(navigator.share === undefined ? "ending.copy" : "ending.share"),
        () => handOver().catch(() => {}),
        { look: "main" },
      ),
  ]);
}

/** @param {string} language */
function levelAndPack(language) {
  const now = progress();
  const pick = (/** @type {Parameters<typeof choose>[0]} */ changes) => () => {
    choose(changes);
    redraw();
  };
  const packs = /** @type {import("./progress.js").Pack[]} */ (Object.keys(lists().categories));
  const levels = Array.from({ length: lists().limits.levels }, (_, index) => index + 1);
  return [
    choices(
      t("play.pack"),
      packs.map((pack) => choice(t(`rules.pack_${pack}`), pack === now.pack, pick({ pack }))),
    ),
    choices(
      t("ending.levels"),
      levels.map((level) =>
        choice(
          `${t("ending.level", { number: level })} ${"★".repeat(bestOf(language, now.pack, level)?.stars ?? 0)}`,
          level === now.level,
          pick({ level }),
        ),
      ),
    ),
  ];
}
