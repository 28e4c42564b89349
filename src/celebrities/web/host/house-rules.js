// Every rule that a host can change, in plain words. The server checks each change.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { pending, send, sends, table } from "../game/session.js";
import {
  button,
  choice,
  choices,
  filePicker,
  numberField,
  select,
  textField,
  toggle,
  toggled,
} from "../parts/controls.js";
import { toast } from "../parts/overlays.js";
import { CATEGORIES, categoryName, rulesName } from "../parts/rules.js";

/** @import { Round, Rules } from "../protocol" */

const PRESETS = ["celebrities", "times-up", "fishbowl", "draft"];
const ERAS = ["ancient", "medieval", "1500-1799", "1800s", "1900-1959", "1960-1999", "2000s"];
const KINDS = ["describe", "one-word", "mime", "statue", "custom"];
const STATUE = { kind: "statue", wording: "", passes: "any", guesses: "one", passed_card: "turn" };

/** @param {object} changes */
export const change = (changes) => send("set_rules", { changes });

/** With the changes that are still on their way, so that a quick second edit does not undo the first. */
function rulesNow() {
  let { rules } = table;
  for (const command of pending()) {
    const changes = /** @type {Partial<Rules>} */ (command.changes ?? {});
    const [deck, teams] = [
      { ...rules.deck, ...changes.deck },
      { ...rules.teams, ...changes.teams },
    ];
    rules = { ...rules, ...changes, deck, teams };
  }
  return rules;
}

/**
 * Controls for the keys of one part of the rules, labelled `host.<prefix><key>`.
 * @param {Record<string, any>} values @param {(changes: Record<string, unknown>) => unknown} set @param {string} prefix
 */
function controls(values, set, prefix) {
  const label = (/** @type {string} */ key) => t(`host.${prefix}${key}`);
  const setter = (/** @type {string} */ key) => (/** @type {unknown} */ value) => set({ [key]: value });
  const worded = (/** @type {string} */ key) => (/** @type {any} */ option) => label(`${key}_${option}`);
  return {
    /** @param {string} key @param {[number, number]} range */
    number: (key, range) => numberField(label(key), values[key], range, setter(key)),
    /** @param {string} key */
    flag: (key) => toggle(label(key), values[key], setter(key)),
    /** @param {string} key @param {any[]} options */
    one: (key, options, word = worded(key)) =>
      select(
        label(key),
        values[key],
        [...new Set([...options, values[key]])].map((option) => [option, word(option)]),
        setter(key),
      ),
    /** @param {string} key @param {any[]} options */
    some: (key, options, word = worded(key), least = 1) =>
      choices(
        label(key),
        options.map((option) => {
          const next = toggled(values[key], option);
          return choice(
            word(option),
            values[key].includes(option),
            () => next.length >= least && set({ [key]: next }),
          );
        }),
      ),
  };
}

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
        PRESETS.map((preset) =>
          choice(rulesName(preset), rules.name === preset, sends("set_rules", { preset })),
        ),
      ),
    top.flag("typed"),
    h("div.pair", top.number("seconds", [1, 3600]), top.number("typed_seconds", [1, 3600])),
    moment === "lobby" && group("host.deck", deckRules(), top.one("points", ["one", "difficulty"])),
    !table.up && !table.review && group("host.teams", teamRules()),
    group("host.rounds", rounds()),
    group(
      "host.turns",
      top.flag("carry_time"),
      top.one("opener", ["next", "lowest"]),
      top.flag("card_before_clock"),
      top.one("answer", ["full", "common"]),
      top.flag("foul_ends_turn"),
      top.flag("foul_costs_point"),
    ),
    moment === "lobby" && [filePicker(t("host.load_rules"), load), h("p.quiet", t("host.pace"))],
  ];
}

function deckRules() {
  const { deck } = rulesNow();
  const { number, flag, one, some } = controls(deck, (changes) => change({ deck: changes }), "deck_");
  return [
    some("sources", ["written", "library", "imported"]),
    one("hand", ["discard", "swap", "draft", "none"]),
    h(
      "div.pair",
      deck.hand === "draft"
        ? [number("draft_deal", [1, 20]), number("draft_keep", [1, 20])]
        : [number("cards", [1, 1000]), number("cards_per_player", [0, 50])],
    ),
    some("boxes", [1, 2, 3]),
    one("side", ["blue", "yellow", "both"], (side) => t(`host.side_${side}`)),
    flag("family"),
    one("max_difficulty", [1, 2, 3, 4]),
    some("categories", CATEGORIES, categoryName, 0),
    some("eras", ERAS, undefined, 0),
  ];
}

function teamRules() {
  const { teams } = rulesNow();
  const { number, flag, one } = controls(teams, (changes) => change({ teams: changes }), "teams_");
  return [
    one("split", ["pairs", "by-table-size", "count", "size", "neighbours"]),
    teams.split === "count" && number("count", [1, 32]),
    teams.split === "size" && number("size", [2, 64]),
    one("seating", ["circle", "list"]),
    flag("players_choose"),
  ];
}

function rounds() {
  const all = rulesNow().rounds;
  const played = table.moment === "final" ? table.round + 1 : table.round;
  const passes = (/** @type {number | "any"} */ count) =>
    count === "any"
      ? t("rules.passes_any")
      : count
        ? t("rules.passes_some", { count })
        : t("rules.passes_none");
  /** @param {Round} round @param {number} index */
  const edit = (round, index) => {
    const set = (/** @type {Partial<Round>} */ changes) => {
      const wording = changes.kind === "custom" && !round.wording ? { wording: t("host.own_wording") } : {};
      return change({ rounds: Object.assign([...all], { [index]: { ...round, ...changes, ...wording } }) });
    };
    const { one } = controls(round, set, "round_");
    const reword = (/** @type {{ target: HTMLInputElement }} */ event) =>
      set({ wording: event.target.value });
    return h(
      "fieldset.stack",
      { key: index },
      h("legend", t("rules.round", { number: index + 1 })),
      one("kind", KINDS, (kind) => t(`rules.title_${kind}`)),
      textField(t("host.round_wording"), round.wording, () => {}, { onchange: reword }),
      h(
        "div.pair",
        one("passes", [0, 1, 2, 3, "any"], passes),
        one("guesses", ["any", "one"], (guesses) => t(`rules.guesses_${guesses}`)),
      ),
      round.passes !== 0 && one("passed_card", ["bottom", "turn", "round"]),
      all.length > 1 &&
        button(
          t("host.remove_round", { number: index + 1 }),
          () => change({ rounds: all.filter((other) => other !== round) }),
          { look: "plain" },
        ),
    );
  };
  return [
    all.map((round, index) => index >= played && edit(round, index)),
    all.length < 10 &&
      button(t("host.add_round"), () => change({ rounds: [...all, STATUE] }), {
        icon: "plus",
      }),
  ];
}
