// The score as it stands, and the cards lying in front of each team.
import { h } from "../boot/dom.js";
import { listed, t } from "../boot/words.js";
import { huddle } from "../parts/faces.js";
import { emblem, icon, teamColour } from "../parts/icons.js";
import { scoreSheet, sideName } from "../parts/score-sheet.js";
import { player, table } from "../session/session.js";

/** @returns {import("../protocol").Side[]} */
export const sides = () =>
  table.teams.map(({ id, name, members, scores }, index) => {
    const stored = scores.reduce((sum, score) => sum + score, 0);
    const total = table.turn?.progress.totals[index] ?? stored;
    const live = scores.map((score, round) => (round === scores.length - 1 ? score + total - stored : score));
    const [names, faces] = [
      members.map((one) => player(one).name),
      members.map((one) => player(one).face ?? 0),
    ];
    return {
      id,
      name,
      names,
      faces,
      scores: live,
      total,
      winner: table.winners.includes(id),
      race: [],
      pace: null,
    };
  });

/** @param {number[]} totals the place of the one that is ahead by itself, or -1 */
function leaderOf(totals) {
  const best = Math.max(...totals);
  return best > 0 && totals.length > 1 && totals.indexOf(best) === totals.lastIndexOf(best)
    ? totals.indexOf(best)
    : -1;
}

export const leader = () => sides()[leaderOf(sides().map((side) => side.total))]?.id;

/** The side that went ahead in the turn under review, unless that was the first to score at all. */
export function newLeader() {
  const { review, neighbours } = table;
  if (!review || neighbours) return undefined;
  const points = review.plays.reduce((sum, play) => sum + play.points, 0);
  const before = sides().map((side) => side.total - (side.id === review.team ? points : 0));
  const overtook =
    before.some(Boolean) && leader() === review.team && sides()[leaderOf(before)]?.id !== review.team;
  return overtook ? sides().find((side) => side.id === review.team) : undefined;
}

export const liveScoreSheet = () => scoreSheet(sides(), table.rules.rounds, table.neighbours);

export function piles() {
  const { turn, neighbours, teams, review } = table;
  const [ahead, justListed] = [leader(), review?.plays.map((play) => play.name) ?? []];
  return h(
    "ul.piles",
    { "aria-label": t("play.scores") },
    sides().map((side, index) => {
      const playing = turn?.team === side.id;
      const earlier = teams[index].face_up.filter((name) => !justListed.includes(name));
      const faceUp = [...earlier, ...(playing ? Object.values(turn.progress.landed) : [])];
      const next = table.seats[(table.seats.indexOf(teams[index].members[0]) + 1) % table.seats.length];
      return h(
        "li.panel.pile",
        { key: side.id, class: playing && "up", style: teamColour(side.id) },
        h(
          "div.named",
          emblem(side.id),
          h("div", h("strong", sideName(side, neighbours)), !neighbours && h("small", listed(side.names))),
          side.id === ahead && icon("crown"),
          huddle(side.faces.slice(0, 2)),
          h("b", { key: side.total }, side.total),
        ),
        neighbours && faceUp.length > 0 && h("small", t("play.shared_with", { name: player(next).name })),
        faceUp.length > 0 &&
          h(
            "ul.slips",
            faceUp.reverse().map((name) => h("li.slip", { key: name }, name)),
          ),
      );
    }),
  );
}
