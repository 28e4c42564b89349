// Every rule that a host can change, in plain words.
import { h } from "../boot/dom.js";
import { lists, t } from "../boot/words.js";
import { button, choice, choices, filePicker, textField } from "../parts/controls.js";
import { ask, toast } from "../parts/overlays.js";
import { cardSources, categoryName, roundTitle, rulesName, said } from "../parts/rules.js";
import { send, sends, table } from "../session/session.js";
import { change, controls, rulesNow } from "./rule-controls.js";

/** @import { Round } from "../protocol" */

const STATUE = { kind: "statue", wording: "", passes: "any", guesses: "one", passed_card: "turn" };
const DRAWING = { ...STATUE, kind: "draw", guesses: "any" };

/** Choosing a preset undoes the house rules, so the one in use does nothing and another asks. @param {string} preset */
export function startFrom(preset) {
  if (preset === table.rules.name) return;
  const choose = sends("set_rules", { preset });
  if (table.lobby?.house_rules)
    ask(t("host.switch_to", { name: rulesName(preset) }), t("host.switch_to_help"), choose);
  else choose();
}

/** @param {number | "any"} count */
const passesLine = (count) =>
  said(count === "any" ? { key: "passes_any" } : { key: count ? "passes_some" : "passes_none", count });

/** @param {string} key @param {import("../boot/dom.js").Child[]} content */
const group = (key, ...content) => h("details.panel", { key }, h("summary", t(key)), h("div.stack", content));

export function houseRules() {
  const [rules, { moment }] = [rulesNow(), table];
  const top = controls(rules, change, "rule_");
  const load = async (/** @type {File} */ file) =>
    (await send("set_rules", { toml: await file.text() })) && toast(t("host.rules_loaded"));
  return [
    moment === "lobby" &&
      choices(
        t("host.start_from"),
        lists()
          .settings.base.choices?.map(String)
          .map((preset) => choice(rulesName(preset), rules.name === preset, () => startFrom(preset))),
      ),
    moment === "lobby" &&
      h(
        "p.quiet",
        `${cardSources(rules.deck)}. ${rules.rounds.map(({ kind }) => roundTitle(kind)).join(", ")}.`,
      ),
    top.flag("typed"),
    h("div.pair", top.number("seconds"), top.number("typed_seconds")),
    moment === "lobby" && group("host.deck", deckRules(), top.one("points")),
    !table.up && !table.review && group("host.teams", teamRules()),
    group("host.rounds", rounds()),
    group(
      "host.turns",
      top.flag("carry_time"),
      top.one("opener"),
      top.flag("card_before_clock"),
      top.one("answer"),
      top.flag("foul_ends_turn"),
      top.flag("foul_costs_point"),
    ),
    moment === "lobby" && [filePicker(t("host.load_rules"), load), h("p.quiet", t("host.pace"))],
  ];
}

function deckRules() {
  const { deck } = rulesNow();
  const { number, flag, one, some } = controls(
    deck,
    (changes) => change({ deck: changes }),
    "deck_",
    "deck.",
  );
  return [
    one("hand"),
    h(
      "div.pair",
      deck.hand === "draft"
        ? [number("draft_deal"), number("draft_keep")]
        : [number("cards"), number("cards_per_player")],
    ),
    some("boxes", (box) => t(`tools.box_${box}`), lists().boxes[deck.language]),
    one("side", (side) => t(`host.side_${side}`)),
    flag("family"),
    one("max_difficulty"),
    some("categories", categoryName),
    some("eras", (era) => t(`host.deck_eras_${era}`)),
  ];
}

function teamRules() {
  const { teams } = rulesNow();
  const { number, flag, one } = controls(teams, (changes) => change({ teams: changes }), "teams_", "teams.");
  return [
    one("split"),
    teams.split === "count" && number("count"),
    teams.split === "size" && number("size"),
    one("seating"),
    flag("players_choose"),
    table.moment === "lobby" && flag("tables"),
  ];
}

function rounds() {
  const all = rulesNow().rounds;
  const played = table.moment === "final" ? table.round + 1 : table.round;
  /** @param {Round} round @param {number} index */
  const edit = (round, index) => {
    const set = (/** @type {Partial<Round>} */ changes) => {
      const wording = changes.kind === "custom" && !round.wording ? { wording: t("host.own_wording") } : {};
      return change({ rounds: Object.assign([...all], { [index]: { ...round, ...changes, ...wording } }) });
    };
    const { one } = controls(round, set, "round_", "rounds.");
    const reword = (/** @type {{ target: HTMLInputElement }} */ event) =>
      set({ wording: event.target.value });
    return h(
      "fieldset.stack",
      { key: index },
      h("legend", t("rules.round", { number: index + 1 })),
      one("kind", roundTitle),
      textField(t("host.round_wording"), round.wording, () => {}, { onchange: reword }),
      h(
        "div.stack",
        one("passes", passesLine, ["any"]),
        one("guesses", (guesses) => t(`rules.guesses_${guesses}`)),
      ),
      round.passes !== 0 && one("passed_card"),
      all.length > 1 &&
        button(
          t("host.remove_round", { number: index + 1 }),
          () =>
            ask(
              t("host.remove_round", { number: index + 1 }),
              t("host.remove_round_help", { name: roundTitle(round.kind) }),
              () => change({ rounds: all.filter((other) => other !== round) }),
            ),
          { look: "plain" },
        ),
    );
  };
  return [
    all.map((round, index) => index >= played && edit(round, index)),
    all.length < (lists().settings.rounds.most ?? 0) &&
      h(
        "div.choices",
        button(t("host.add_round"), () => change({ rounds: [...all, STATUE] }), { icon: "plus" }),
        button(t("host.add_drawing_round"), () => change({ rounds: [...all, DRAWING] }), { icon: "draw" }),
      ),
  ];
}
