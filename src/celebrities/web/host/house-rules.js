// Every rule that a host can change, in plain words.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { send, sends, table } from "../game/session.js";
import { button, choice, choices, filePicker, textField } from "../parts/controls.js";
import { toast } from "../parts/overlays.js";
import { categoryName, lists, passesLine, rulesName } from "../parts/rules.js";
import { change, controls, rulesNow } from "./rule-controls.js";

/** @import { Round } from "../protocol" */

const KINDS = ["describe", "one-word", "mime", "statue", "custom"];
const STATUE = { kind: "statue", wording: "", passes: "any", guesses: "one", passed_card: "turn" };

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
        lists.presets.map((preset) =>
          choice(rulesName(preset), rules.name === preset, sends("set_rules", { preset })),
        ),
      ),
    moment === "lobby" && lists.presets.includes(rules.name) && h("p.quiet", t(`host.about_${rules.name}`)),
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
    some("boxes", lists.boxes, (box) => t(`tools.box_${box}`)),
    one("side", ["blue", "yellow", "both"], (side) => t(`host.side_${side}`)),
    flag("family"),
    one("max_difficulty", [1, 2, 3, 4]),
    some("categories", lists.categories, categoryName, 0),
    some("eras", lists.eras, (era) => t(`host.deck_eras_${era}`), 0),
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
        one("passes", [0, 1, 2, 3, "any"], passesLine),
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
