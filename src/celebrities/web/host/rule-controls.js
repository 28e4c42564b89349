// Changing the rules: the command, and controls that send it. The server checks each change.
import { t } from "../boot/words.js";
import { pending, send, table } from "../game/session.js";
import { choice, choices, numberField, select, toggle, toggled } from "../parts/controls.js";

/** @import { Rules } from "../protocol" */

/** @param {object} changes */
export const change = (changes) => send("set_rules", { changes });

/** With the changes that are still on their way, so that a quick second edit does not undo the first. */
export function rulesNow() {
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
export function controls(values, set, prefix) {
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
