// Sounds, screen-reader announcements and messages, from comparing each drawing of the game with the last.
import { afterPaint, announce, redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { stayAwake } from "../parts/awake.js";
import { LAST_SECONDS } from "../parts/hourglass.js";
import { closeSheets, dropQuestion, toast } from "../parts/overlays.js";
import { notePlayed } from "../parts/played.js";
import { sideName } from "../parts/score-sheet.js";
import { mustBeHeard, play } from "../parts/sound.js";
import { is, isPending, link, names, player, table, you } from "../session/session.js";
import { turnNow } from "../session/turn.js";
import { sides } from "./piles.js";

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
    scene: table.scene,
    table: table.group?.table,
    players: table.players.length,
    knocks: you.knocks?.length ?? 0,
    giving: Boolean(turn && is("giver")),
  };
}

/** @param {boolean} staged */
export function cue(staged) {
  const [was, now] = [before, snapshot()];
  const { turn, moment, seconds } = now;
  before = now;
  link.urgent = now.giving;
  clearTimeout(tickTimer);
  if (turn?.stage === "running") tickTimer = setTimeout(redraw, (turn.leftMs % 1000) + 5);
  // One room should hear one buzzer, not twelve. People who are apart each need their own.
  const apart = table.rules.teams.seating === "list" || (turn ?? was?.turn)?.typed;
  const sounds = Boolean(apart || is("giver") || is("timekeeper") || !you.seats.length);
  mustBeHeard(sounds && Boolean(turn ?? was?.turn ?? table.review));
  // The next giver counts too, since their tap on Start is what allows a video to play.
  const onDuty = turn ? is("giver") || is("timekeeper") : is("next_giver") && isPending("start_turn");
  stayAwake(onDuty || (!you.seats.length && moment !== "over"));
  if (now.scene !== was?.scene) {
    dropQuestion();
    notePlayed(table.review?.plays.flatMap((play) => play.name ?? []) ?? []);
  }
  if (!was) return;
  if (now.giving && !was.giving) closeSheets();
  // In a group, a change of table brings other news with it, which is no news.
  if (table.notice && now.notice !== was.notice && now.table === was.table)
    toast(t(`play.notice_${table.notice.kind}`, { name: table.notice.name }));
  if (now.table != null && was.table != null && now.table !== was.table && !is("host"))
    toast(t("play.go_to_table", { number: now.table + 1 }));
  if (staged && now.players > was.players) play("arrival");
  if (now.knocks > was.knocks) announce(t("play.someone_knocks"));

  const sound = (/** @type {string} */ name) => sounds && play(name);
  if (moment !== was.moment) {
    const ranOut = was.moment === "running" && was.seconds <= 1 && !turn;
    if (moment === "buzzed" || ranOut) sound("buzzer");
    else if (moment === "running") sound("start");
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
  if (moment !== "between" || !table.review) return "";
  return sides()
    .map((side) => `${sideName(side, table.neighbours)}: ${side.total}.`)
    .join(" ");
}
