import { h } from "../../boot/dom.js";
import { t } from "../../boot/words.js";
import { button, dock } from "../../parts/controls.js";
import { story } from "../../parts/story.js";
import { waitingForHost } from "../lobby.js";
import { code, may, sends, table, token } from "../session.js";

export const ending = () =>
  h(
    "main.wide",
    { key: "over" },
    story(code, table.game, token),
    dock(
      may("play_again")
        ? [
            button(t("ending.play_again"), sends("play_again"), { look: "main" }),
            table.teams.length > 1 &&
              button(t("ending.play_again_new_teams"), sends("play_again", { new_teams: true }), {
                look: "plain",
              }),
          ]
        : waitingForHost("ending.wait_for_another"),
    ),
  );
