import { h } from "../boot/dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {import("../boot/dom.js").Child} Child
 * @typedef {{ target: HTMLInputElement }} Typed
 */

/** @param {Child} label @param {() => unknown} onclick @param {{ look?: string, icon?: string } & Record<string, any>} [more] */
export function button(label, onclick, { look, icon: picture, ...props } = {}) {
  return h("button", { type: "button", class: look, onclick, ...props }, picture && icon(picture), label);
}

/** @param {string} picture @param {string} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const iconButton = (picture, label, onclick, props) =>
  button(null, onclick, { look: "round", icon: picture, "aria-label": label, title: label, ...props });

/** One of several, of which the chosen carry a tick. @param {Child} label @param {boolean} chosen @param {() => unknown} onclick */
export const choice = (label, chosen, onclick, props = {}) =>
  button(label, onclick, { look: "choice", "aria-pressed": chosen, ...props });

/** @param {string} label @param {Child} choices */
export const choices = (label, choices) => h("fieldset", h("legend", label), h("div.choices", choices));

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export const toggle = (label, checked, change) =>
  h(
    "label.toggle",
    h("span", label),
    h("input", {
      type: "checkbox",
      checked,
      onchange: (/** @type {Typed} */ event) => change(event.target.checked),
    }),
  );

/** @template T @param {string} label @param {T} value @param {[T, string][]} options @param {(value: T) => unknown} change */
export const select = (label, value, options, change) =>
  h(
    "label.field",
    label,
    h(
      "select",
      {
        value: `${options.findIndex(([option]) => option === value)}`,
        onchange: (/** @type {Typed} */ event) => change(options[Number(event.target.value)][0]),
      },
      options.map(([, text], index) => h("option", { value: `${index}` }, text)),
    ),
  );

/** @param {string} label @param {number} value @param {[number, number]} range @param {(value: number) => unknown} change */
export const numberField = (label, value, [min, max], change) =>
  h(
    "label.field",
    label,
    h("input", {
      type: "number",
      inputmode: "numeric",
      required: true,
      min,
      max,
      value: `${value}`,
      onchange: (/** @type {Typed} */ event) =>
        event.target.reportValidity() && change(event.target.valueAsNumber),
    }),
  );

/** @param {string} label @param {string} value @param {(text: string) => unknown} change @param {Record<string, any>} [props] */
export const textField = (label, value, change, props) =>
  h(
    "label.field",
    label,
    h("input", {
      value,
      autocomplete: "off",
      maxlength: 200,
      oninput: (/** @type {Typed} */ event) => change(event.target.value),
      ...props,
    }),
  );

/** @param {string} label @param {(file: File) => unknown} pick */
export const filePicker = (label, pick) =>
  h(
    "label.button",
    icon("plus"),
    label,
    h("input.unseen", {
      type: "file",
      onchange: async (/** @type {Typed} */ { target }) => {
        if (target.files?.[0]) await pick(target.files[0]);
        target.value = "";
      },
    }),
  );

/** The screen's main action, or who it is waiting for, always within a thumb's reach. @param {Child[]} content */
export const dock = (...content) => h("div.dock", content);

/** @param {string} text */
export const waiting = (text) => h("p.waiting", text);

/** @template T @param {T[]} list @param {T} item */
export const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
