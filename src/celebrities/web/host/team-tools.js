import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { language, t } from "../boot/words.js";
import { opens } from "../game/menu.js";
import { button, choice, choices, iconButton, select, toggle, toggled } from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/overlays.js";
import { teamName } from "../parts/score-sheet.js";
import { perScene } from "../session/scene.js";
import { may, names, player, present, send, sends, table, you } from "../session/session.js";
import { change } from "./rule-controls.js";

/** "2 or 3". @param {number[]} sizes */
const either = (sizes) =>
  new Intl.ListFormat(language, { type: "disjunction" }).format(
    [...new Set(sizes)].sort((a, b) => a - b).map(String),
  );

/** Shown only when the table has a real choice to make. */
export function layouts() {
  const offered = table.layouts;
  if (offered.length < 2 && offered.every((layout) => layout.chosen)) return null;
  const label = (/** @type {number[]} */ sizes) =>
    !sizes.length
      ? t("host.neighbours")
      : sizes.length === 1
        ? t("host.one_team")
        : t("host.teams_of", { count: sizes.length, sizes: either(sizes) });
  return choices(
    t("host.teams"),
    offered.map(({ split, count, sizes, chosen }) =>
      choice(label(sizes), chosen, () => change({ teams: { split, count } })),
    ),
  );
}

export function teamTools() {
  const together = (you.apart ?? []).filter((pair) =>
    table.teams.some((team) => pair.every((id) => team.members.includes(id))),
  );
  return [
    together.map((pair) => h("p.notice", t("host.together_anyway", { name: names(pair) }))),
    h(
      "div.menu",
      button(t(table.neighbours ? "host.shuffle_seats" : "host.shuffle"), sends("draw_teams"), {
        icon: "shuffle",
      }),
      button(t("host.stay_put"), stayPut, { icon: "people" }),
      opens("host.team_options", "sliders", teamOptions),
    ),
    layouts(),
  ];
}

function stayPut() {
  /** @type {number[]} */
  let order = [];
  const pick = (/** @type {number} */ id) => async () => {
    order = toggled(order, id);
    redraw();
    if (order.length === present().length && (await send("sit_in_order", { players: order }))) closeSheet();
  };
  openSheet(t("host.stay_put"), () => [
    h("p", t("host.stay_put_help")),
    h(
      "div.choices",
      present().map(({ id, name }) =>
        choice([order.includes(id) && `${order.indexOf(id) + 1}. `, name], order.includes(id), pick(id), {
          key: id,
        }),
      ),
    ),
  ]);
}

/** The first of a pair to be kept apart, while the second is being chosen. */
const picked = perScene(() => ({ half: /** @type {number[]} */ ([]) }));

export function teamOptions() {
  const apart = you.apart ?? [];
  const pick = (/** @type {number} */ id) => () => {
    const [one, other] = toggled(picked().half, id);
    picked().half = one && !other ? [one] : [];
    if (other) send("keep_apart", { pairs: [...apart, [one, other]] });
    redraw();
  };
  const people = present().filter((who) => !who.computer);
  /** @type {[number | null, string][]} */
  const judges = people.filter((who) => !who.host).map((who) => [who.id, who.name]);
  const judge = people.find((who) => who.judge && !who.host)?.id ?? null;
  // A team with a computer always types, so it has no switch.
  const speakers = table.teams.filter(({ members }) => !members.some((id) => player(id).computer));
  return [
    select(t("host.judge"), judge, [[null, t("host.the_host")], ...judges], (id) =>
      send("make_judge", { player: id }),
    ),
    may("keep_apart") &&
      people.length > 1 && [
        choices(
          t("host.keep_apart"),
          people.map(({ id, name }) => choice(name, picked().half.includes(id), pick(id), { key: id })),
        ),
        h("p.quiet", t("host.keep_apart_help")),
        apart.map((pair) =>
          h(
            "div.row",
            h("strong", names(pair)),
            iconButton(
              "close",
              t("host.allow_pair", { name: names(pair) }),
              sends("keep_apart", { pairs: apart.filter((other) => other !== pair) }),
            ),
          ),
        ),
      ],
    may("set_typed") &&
      speakers.map(({ id, name, members, typed }) =>
        toggle(
          t("host.team_types", {
            name: table.neighbours ? player(members[0] ?? 0).name : teamName({ id, name }),
          }),
          typed,
          (on) => send("set_typed", { team: id, typed: on }),
        ),
      ),
  ];
}
