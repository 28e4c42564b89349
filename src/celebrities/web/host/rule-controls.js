// Changing the rules: the command, and controls that send it. The server checks each change.
import { lists, t } from "../boot/words.js";
import { choice, choices, numberField, select, toggle, toggled } from "../parts/controls.js";
import { pending, send, table } from "../session/session.js";

/** @import { RuleSet } from "../protocol" */

/** A number that is picked from a list offers only its lowest values. */
const MOST_LISTED = 3;

/** @param {object} changes */
export const change = (changes) => send("set_rules", { changes: { ...changes } });

/** With the changes that are still on their way, so that a quick second edit does not undo the first. */
export function rulesNow() {
  let { rules } = table;
  for (const command of pending()) {
    if (command.type !== "set_rules") continue;
    const changes = /** @type {Partial<RuleSet>} */ (command.changes ?? {});
    const [deck, teams] = [
      { ...rules.deck, ...changes.deck },
      { ...rules.teams, ...changes.teams },
    ];
    rules = { ...rules, ...changes, deck, teams };
  }
  return rules;
}

/**
 * Controls for the keys of one part of the rules, labelled `host.<prefix><key>`, with the ranges and choices that the rules allow.
 * @param {Record<string, any>} values @param {(changes: Record<string, unknown>) => unknown} set @param {string} prefix @param {string} section
 */
export function controls(values, set, prefix, section = "") {
  const label = (/** @type {string} */ key) => t(`host.${prefix}${key}`);
  const setter = (/** @type {string} */ key) => (/** @type {unknown} */ value) => set({ [key]: value });
  const worded = (/** @type {string} */ key) => (/** @type {any} */ option) => label(`${key}_${option}`);
  /** @param {string} key */
  const allowed = (key) => {
    const { choices, least, most } = lists().settings[section + key];
    const [low, high] = [least ?? 0, most ?? 0];
    return {
      low,
      high,
      options:
        choices ?? Array.from({ length: Math.min(high - low, MOST_LISTED) + 1 }, (_, step) => low + step),
    };
  };
  return {
    /** @param {string} key */
    number: (key) => numberField(label(key), values[key], [allowed(key).low, allowed(key).high], setter(key)),
    /** @param {string} key */
    flag: (key) => toggle(label(key), values[key], setter(key)),
    /** @param {string} key @param {string[]} more */
    one: (key, word = worded(key), more = []) =>
      select(
        label(key),
        values[key],
        [...new Set([...allowed(key).options, ...more, values[key]])].map((option) => [option, word(option)]),
        setter(key),
      ),
    /** @param {string} key */
    some: (key, word = worded(key), options = allowed(key).options) =>
      choices(
        label(key),
        options.map((option) => {
          const next = toggled(values[key], option);
          return choice(
            word(option),
            values[key].includes(option),
            () => next.length >= allowed(key).low && set({ [key]: next }),
          );
        }),
      ),
  };
}
