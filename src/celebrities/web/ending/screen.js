import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { waitingForHost } from "../game/lobby.js";
import { button, dock, waiting } from "../parts/controls.js";
import { beat, skipShow } from "../session/scene.js";
import { code, may, sends, table, token } from "../session/session.js";
import { soloEnding } from "../solo/result.js";
import { endingAt } from "./facts.js";
import { countingUp, progress } from "./podium.js";
import { story } from "./story.js";

export const thisEnding = () => endingAt(`games/${code}/past/${table.game}`, token, true);

export const playAgain = () =>
  may("play_again") && [
    table.teams.length > 1 &&
      button(t("ending.play_again_new_teams"), sends("play_again", { new_teams: true }), { look: "plain" }),
    button(t("ending.play_again"), sends("play_again"), { look: "main" }),
  ];

export function ending() {
  const { ending, path, refusal } = thisEnding();
  if (!ending)
    return h(
      "main",
      { key: "loading" },
      h("h1.unseen", t("ending.game_over")),
      waiting(refusal?.message ?? t("play.loading")),
    );
  if (ending.solo && may("play_solo")) return soloEnding(ending, ending.solo, path);
  const { counted, given } = progress(ending, beat);
  if (counted < 1)
    return h(
      "main",
      { key: "counting" },
      countingUp(ending, counted),
      dock(button(t("play.skip_show"), skipShow, { look: "plain" })),
    );
  return h(
    "main.wide",
    { key: "over", onclick: skipShow },
    story(ending, path, token, given.length),
    dock(playAgain() || waitingForHost("ending.wait_for_another")),
  );
}
