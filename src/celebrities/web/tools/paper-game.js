// A timer and a score sheet, for a table that plays with printed cards.
import { h } from "../boot/dom.js";
import { recall, remember } from "../boot/memory.js";
import { announce, redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { stayAwake } from "../parts/awake.js";
import { button, choice, choices, iconButton, numberField } from "../parts/controls.js";
import { hourglass, LAST_SECONDS } from "../parts/hourglass.js";
import { emblem } from "../parts/icons.js";
import { confirmThen } from "../parts/overlays.js";
import { teamName } from "../parts/score-sheet.js";
import { mustBeHeard, play } from "../parts/sound.js";

const ROUNDS = [0, 1, 2];
/** Scores by team, then by round. */
const sheet = {
  leftMs: /** @type {number | null} */ (null),
  endsAt: 0,
  ...recall("paper game", {
    seconds: 30,
    teams: 2,
    round: 0,
    scores: /** @type {Record<string, number>} */ ({}),
  }),
};
let leftMs = sheet.leftMs ?? sheet.seconds * 1000;
/** By the wall clock, which goes on while a phone sleeps or the page reloads; 0 when stopped. */
let { endsAt } = sheet;
let timer = 0;

/** @param {Partial<typeof sheet>} changes */
function note(changes) {
  remember("paper game", Object.assign(sheet, changes));
  redraw();
}

function tick() {
  leftMs = Math.max(0, endsAt - Date.now());
  stayAwake(leftMs > 0);
  mustBeHeard(true);
  if (leftMs) timer = setTimeout(tick, (leftMs % 1000) + 5);
  else {
    stop();
    announce(t("play.times_up"));
  }
  if (leftMs <= LAST_SECONDS * 1000) play(leftMs ? "tick" : "buzzer");
  redraw();
}

function start() {
  endsAt = Date.now() + (leftMs || sheet.seconds * 1000);
  note({ endsAt });
  play("start");
  tick();
}

function stop() {
  if (endsAt) leftMs = Math.max(0, endsAt - Date.now());
  endsAt = 0;
  clearTimeout(timer);
  stayAwake(false);
  note({ endsAt, leftMs });
}

function reset(seconds = sheet.seconds) {
  stop();
  leftMs = seconds * 1000;
  note({ seconds, leftMs });
}

/** @param {number} team */
function scoreLine(team) {
  const score = (/** @type {number} */ round) => sheet.scores[`${team} ${round}`] ?? 0;
  const add = (/** @type {number} */ step) => () =>
    note({ scores: { ...sheet.scores, [`${team} ${sheet.round}`]: Math.max(0, score(sheet.round) + step) } });
  const name = teamName({ id: team, name: "" });
  return h(
    "li.panel.row.score-line",
    h(
      "div.named.grow",
      emblem(team),
      h(
        "div",
        h("strong", name),
        h(
          "small",
          `${ROUNDS.map(score).join("+")} = ${ROUNDS.reduce((sum, round) => sum + score(round), 0)}`,
        ),
      ),
    ),
    iconButton("minus", t("tools.one_less", { name }), add(-1), { "data-quick": true }),
    h("output", score(sheet.round)),
    iconButton("plus", t("tools.one_more", { name }), add(1), { "data-quick": true }),
  );
}

export function paperGame() {
  if (endsAt && !timer) tick();
  return controls();
}

const controls = () => [
  h(
    "div.hero.paper",
    { class: !leftMs && "buzzed" },
    hourglass(leftMs, sheet.seconds * 1000, Boolean(endsAt)),
    !leftMs && h("h2", t("play.times_up")),
  ),
  h(
    "div.row",
    button(t(endsAt ? "play.pause" : "play.start_clock"), endsAt ? stop : start, { look: "main grow" }),
    iconButton("undo", t("tools.reset_clock"), () => reset()),
  ),
  choices(
    t("tools.scoring"),
    ROUNDS.map((round) =>
      choice(t("rules.round", { number: round + 1 }), sheet.round === round, () => note({ round })),
    ),
  ),
  h(
    "ul.stack",
    Array.from({ length: sheet.teams }, (_, team) => scoreLine(team)),
  ),
  h(
    "div.pair",
    numberField(t("tools.seconds"), sheet.seconds, [1, 3600], reset),
    numberField(t("tools.teams"), sheet.teams, [1, 12], (teams) => note({ teams })),
  ),
  button(
    t("tools.clear_scores"),
    () =>
      confirmThen(t("tools.clear_scores"), t("tools.clear_scores_help"), () =>
        note({ scores: {}, round: 0 }),
      ),
    { look: "plain" },
  ),
];
