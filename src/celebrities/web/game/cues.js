// Sounds, screen-reader announcements and messages, from comparing each drawing of the game with the last.
import { afterPaint, announce, redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { stayAwake } from "../parts/awake.js";
import { LAST_SECONDS } from "../parts/hourglass.js";
import { closeSheets, toast } from "../parts/overlays.js";
import { sideName } from "../parts/score-sheet.js";
import { play } from "../parts/sound.js";
import { sides } from "./piles.js";
import { is, link, names, player, table, you } from "./session.js";
import { turnNow } from "./turn.js";

/** @type {ReturnType<typeof snapshot> | undefined} */
let before;
let tickTimer = 0;

function snapshot() {
  const turn = turnNow();
  return {
    turn,
    moment: turn?.stage ?? table.moment,
    seconds: Math.ceil((turn?.leftMs ?? 0) / 1000),
    notice: table.notice?.number,
    seated: you.seats.length > 0,
    knocks: you.knocks?.length ?? 0,
    giving: Boolean(turn && is("giver")),
  };
}

export function cue() {
  const [was, now] = [before, snapshot()];
  const { turn, moment, seconds } = now;
  before = now;
  link.urgent = now.giving;
  clearTimeout(tickTimer);
  if (turn?.stage === "running") tickTimer = setTimeout(redraw, (turn.leftMs % 1000) + 5);
  if (!was) return;
  if (was.giving && !now.giving) stayAwake(false);
  if (now.giving && !was.giving) closeSheets();
  if (table.notice && now.notice !== was.notice) {
    const { kind, name } = table.notice;
    const mine = kind === "replaced" && was.seated && !now.seated;
    toast(t(mine ? "play.your_seat_taken" : `play.notice_${kind}`, { name }));
  }
  if (now.knocks > was.knocks) announce(t("play.someone_knocks"));

  // One room should hear one buzzer, not twelve. People who are apart each need their own.
  const apart = table.rules.teams.seating === "list" || (turn ?? was.turn)?.typed;
  const sound = (/** @type {string} */ name) =>
    (apart || is("giver") || is("timekeeper") || !you.seats.length) && play(name);
  if (moment !== was.moment) {
    const ranOut = was.moment === "running" && was.seconds <= 1 && !turn;
    if (moment === "buzzed" || ranOut) sound("buzzer");
    else if (moment === "running") sound("start");
    else if (moment === "over") play("winner");
    announce(said(turn, moment));
  } else if (turn && was.turn) {
    if (turn.won > was.turn.won) {
      sound("won");
      afterPaint(() => announce(t("play.cards_won", { count: turn.won })));
    } else if (turn.card > was.turn.card) sound("pass");
    else if (moment === "running" && seconds < was.seconds && (seconds <= LAST_SECONDS || seconds === 10)) {
      if (seconds < 10) sound("tick");
      announce(seconds === 10 ? t("play.seconds", { count: seconds }) : `${seconds}`);
    }
  }
}

/** @param {ReturnType<typeof turnNow>} turn @param {string} moment */
function said(turn, moment) {
  if (turn && moment === "running")
    return t("play.gives_to", { name: player(turn.giver).name, guessers: names(turn.guessers) });
  if (moment === "buzzed") return t("play.times_up");
  if (moment === "paused") return t("play.paused");
  if (!table.review && moment !== "over") return "";
  return sides()
    .map((side) => `${sideName(side, table.neighbours)}: ${side.total}.`)
    .join(" ");
}
