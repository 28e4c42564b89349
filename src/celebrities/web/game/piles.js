// The score as it stands, and the cards lying in front of each team.
import { h } from "../boot/dom.js";
import { listed, t } from "../boot/words.js";
import { emblem, teamColour } from "../parts/icons.js";
import { scoreSheet, sideName } from "../parts/score-sheet.js";
import { player, table } from "./session.js";

/** @returns {import("../protocol").Side[]} */
export const sides = () =>
  table.teams.map(({ id, members, scores }, index) => {
    const stored = scores.reduce((sum, score) => sum + score, 0);
    const total = table.turn?.progress.totals[index] ?? stored;
    const live = scores.map((score, round) => (round === scores.length - 1 ? score + total - stored : score));
    return { id, names: members.map((member) => player(member).name), scores: live, total };
  });

export const liveScoreSheet = () => scoreSheet(sides(), table.rules.rounds, table.neighbours);

export function piles() {
  const { turn, neighbours, teams } = table;
  return h(
    "ul.piles",
    { "aria-label": t("play.scores") },
    sides().map((side, index) => {
      const playing = turn?.team === side.id;
      const faceUp = [...teams[index].face_up, ...(playing ? Object.values(turn.progress.landed) : [])];
      const next = table.seats[(table.seats.indexOf(teams[index].members[0]) + 1) % table.seats.length];
      return h(
        "li.panel.pile",
        { key: side.id, class: playing && "up", style: teamColour(side.id) },
        h(
          "div.named",
          emblem(side.id),
          h("div", h("strong", sideName(side, neighbours)), !neighbours && h("small", listed(side.names))),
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
