// The big screen before the first turn.
import { h } from "../boot/dom.js";
import { logo } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { invite, qrCode } from "../game/invitation.js";
import { face } from "../parts/faces.js";
import { emblem, icon, teamColour } from "../parts/icons.js";
import { spacedCode } from "../parts/my-games.js";
import { teamName } from "../parts/score-sheet.js";
import { play } from "../parts/sound.js";
import { code, player, present, table } from "../session/session.js";
import { whoIsAwaited } from "../setup/private.js";
import { MOST_IN_A_CIRCLE, seatingPlan } from "../setup/teams.js";

/** @import { PlayerView } from "../protocol" */

/** @param {PlayerView} who @param {boolean} [ticked] */
export const portrait = (who, ticked) =>
  h(
    "li",
    { key: who.id, class: !who.online && "away" },
    h("div.badged", face(who), ticked && icon("check")),
    h("bdi", who.name),
  );

/** @param {number} count */
const crowdSize = (count) => ({ "--size": `${Math.min(9, 19 / Math.sqrt(Math.max(1, count)))}rem` });

export function gathering() {
  const found = invite();
  const people = present();
  const { cards = 0, minutes = 0 } = table.lobby ?? {};
  return h(
    "div.set.gathering",
    h(
      "section.door",
      h("h1", t("play.scan_to_join")),
      qrCode(found),
      h("p.code", spacedCode(code)),
      h("p.link", found?.url.replace(/^\w+:\/\/|\/g\/.*/g, "")),
    ),
    h(
      "section.guests",
      people.length
        ? h(
            "ul.crowd.fits",
            { style: crowdSize(people.length) },
            people.map((who) => portrait(who)),
          )
        : h("div.crowd", logo()),
      h(
        "p.caption",
        [
          t("play.players", { count: people.length }),
          t("play.cards", { count: cards }),
          t("play.minutes", { count: minutes }),
        ].join(" · "),
      ),
    ),
  );
}

export const preparing = () =>
  h(
    "div.set.guests",
    h("h1", (table.moment === "writing" && table.rules.deck.theme) || t(`play.stage_${table.moment}`)),
    h(
      "ul.crowd.fits",
      { style: crowdSize(present().length / 1.4) },
      present().map((who) => portrait(who, !who.busy)),
    ),
    h("p.caption", whoIsAwaited()),
  );

/**
 * Sides come on one after another, in as square a grid as they make.
 * @param {(team: import("../protocol").TeamView) => import("../boot/dom.js").Child} heading
 */
export function lineUp(heading, columns = Math.ceil(Math.sqrt(table.teams.length * 1.7))) {
  const { teams } = table;
  const style = {
    "--columns": Math.min(teams.length, columns),
    "--delay": `${Math.min(0.6, 3 / teams.length)}s`,
    ...crowdSize(present().length * 1.7),
  };
  return h(
    "ul.line-up.fits",
    { key: teams.map((team) => team.members).join(";"), style, mount: () => play("reveal") },
    teams.map((team, index) =>
      h(
        "li.fits",
        { style: { ...teamColour(team.id), "--n": index } },
        h("h2", heading(team)),
        h(
          "ul.crowd",
          team.members.map((id) => portrait(player(id))),
        ),
      ),
    ),
  );
}

export function teamsRevealed() {
  const { neighbours, seats, rules } = table;
  const circle = rules.teams.seating === "circle" && seats.length <= MOST_IN_A_CIRCLE;
  const heading = (/** @type {import("../protocol").TeamView} */ team) => [
    emblem(team.id),
    !neighbours && h("bdi", teamName(team)),
  ];
  return h(
    "div.set.revealed",
    { class: circle && !neighbours && "beside" },
    h("h1", t(circle ? "play.take_your_seats" : "play.the_teams")),
    !(circle && neighbours) && lineUp(heading, circle ? Math.ceil(table.teams.length / 3) : undefined),
    circle && seatingPlan(),
  );
}
