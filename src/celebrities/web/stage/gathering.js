// The big screen before the first turn.
import { h } from "../boot/dom.js";
import { logo } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { invite, qrCode } from "../game/invitation.js";
import { face } from "../parts/faces.js";
import { emblem, icon, teamColour } from "../parts/icons.js";
import { spacedCode } from "../parts/my-games.js";
import { roundTitle } from "../parts/rules.js";
import { teamName } from "../parts/score-sheet.js";
import { play } from "../parts/sound.js";
import { code, player, present, table } from "../session/session.js";
import { whoIsAwaited } from "../setup/private.js";
import { MOST_IN_A_CIRCLE, seatingPlan } from "../setup/teams.js";
import { mascot } from "../turn/mascot.js";

/** @import { PlayerView } from "../protocol" */

const LONGEST_NAME = 16;

/** A long name is read from a sofa by its first word. @param {{ name: string }} who */
export const stageName = ({ name }) => (name.length > LONGEST_NAME ? name.split(" ")[0] : name);

/** @param {PlayerView} who @param {boolean} [ticked] */
const portrait = (who, ticked) =>
  h(
    "li",
    { key: who.id, class: !who.online && "away" },
    h("div.badged", face(who, ticked ? "cheer" : "calm"), ticked && icon("check")),
    h("bdi", stageName(who)),
  );

/** Rows of equal length, in a space that is `shape` times as wide as it is high. @param {number} count @param {number} shape */
function grid(count, shape) {
  const rows = Math.max(1, Math.round(Math.sqrt(count / shape)));
  const columns = Math.ceil(count / rows);
  return { rows: Math.ceil(count / columns), columns };
}

/** @param {PlayerView[]} people @param {number} shape @param {number} largest in rems @param {(who: PlayerView) => boolean} [isDone] */
const crowd = (people, shape, largest, isDone) =>
  h(
    "ul.crowd",
    { style: { "--across": grid(people.length, shape).columns, "--size": `${largest}rem` } },
    people.map((who) => portrait(who, isDone?.(who))),
  );

/** @param {number} count of all the faces on the screen */
const faceSize = (count) => Math.min(9, 26 / Math.sqrt(count));

const programme = () =>
  h(
    "ol.programme",
    table.rules.rounds.map(({ kind }) =>
      h("li", { class: `round-${kind}` }, mascot(kind), h("span", roundTitle(kind))),
    ),
  );

export function gathering() {
  const found = invite();
  const people = present();
  const { cards = 0, minutes = 0 } = table.lobby ?? {};
  return h(
    "div.set.gathering",
    h(
      "section.door.column",
      h("h1", t("play.scan_to_join")),
      qrCode(found),
      h("p.code", spacedCode(code)),
      h("p.link", found?.url.replace(/^\w+:\/\/|\/g\/.*/g, "")),
    ),
    h(
      "section.column",
      people.length
        ? h("div.throng.fits", crowd(people, 1.7, faceSize(people.length)))
        : h("div.column.fits", logo(), h("p.wordmark", "Celebrities")),
      people.length > 0 &&
        h(
          "p.caption",
          [
            t("play.players", { count: people.length }),
            t("play.cards", { count: cards }),
            t("play.minutes", { count: minutes }),
          ].join(" · "),
        ),
      programme(),
    ),
  );
}

export const preparing = () =>
  h(
    "div.set.column",
    h("h1.banner", (table.moment === "writing" && table.rules.deck.theme) || t(`play.stage_${table.moment}`)),
    h(
      "div.throng.fits",
      crowd(present(), 3.5, faceSize(present().length), (who) => !who.busy),
    ),
    h("p.caption", whoIsAwaited()),
  );

/** Tiles that come on one after another. @param {number} shape @param {[number, ...import("../boot/dom.js").Child[]][]} tiles each a team's id, and what it shows */
export function lineUp(shape, tiles, props = {}) {
  const { rows, columns } = grid(tiles.length, shape);
  const style = { "--rows": rows, "--columns": columns, "--delay": `${Math.min(0.6, 3 / tiles.length)}s` };
  return h(
    "ul.line-up.fits",
    { style, ...props },
    tiles.map(([id, ...content], index) =>
      h("li.cell", { key: id, style: { ...teamColour(id), "--n": index } }, content),
    ),
  );
}

/** @param {(team: import("../protocol").TeamView) => import("../boot/dom.js").Child} heading */
export function reveal(heading, shape = 1.6) {
  const { rows, columns } = grid(table.teams.length, shape);
  const tileShape = (1.8 * shape * rows) / columns;
  return lineUp(
    shape,
    table.teams.map((team) => [
      team.id,
      h("h2", heading(team)),
      crowd(team.members.map(player), tileShape, faceSize(present().length)),
    ]),
    { key: table.teams.map((team) => team.members).join(";"), mount: () => play("reveal") },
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
    h("h1.banner", t(circle ? "play.take_your_seats" : "play.the_teams")),
    !(circle && neighbours) && reveal(heading, circle ? 0.6 : undefined),
    circle && h("div.throng.fits", seatingPlan()),
  );
}
