// The first thing that a guest sees. It is usable before the rest of the game has loaded.
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { address, asset } from "./page.js";
import { t } from "./words.js";

export const visitor = { name: recall("name", "") };

export const logo = () => h("img.logo", { src: asset("media/logo.svg"), alt: "", width: 132, height: 110 });

/** @param {() => void} action @returns {(event: Event) => void} */
export const submits = (action) => (event) => {
  event.preventDefault();
  action();
};

/** @param {Record<string, unknown>} [props] */
export const nameField = (props) =>
  h(
    "label.field",
    t("door.your_name"),
    h("input", {
      value: visitor.name,
      maxlength: 40,
      autocomplete: "given-name",
      enterkeyhint: "go",
      oninput: (/** @type {{ target: HTMLInputElement }} */ event) => {
        visitor.name = event.target.value;
        remember("name", visitor.name);
      },
      ...props,
    }),
  );

/** @param {() => void} join @param {boolean} joining @param {import("./dom.js").Child} [more] */
export const welcome = (join, joining, more) =>
  h(
    "main.front",
    { key: "welcome" },
    logo(),
    h("h1", t("door.welcome")),
    h(
      "form.stack",
      { onsubmit: submits(join) },
      nameField({ required: true, "data-first": true }),
      h("button.main", t(joining ? "door.joining" : "door.join")),
    ),
    more,
  );

/** @param {string} title @param {string} text @param {import("./dom.js").Child} action */
export const deadEnd = (title, text, action) => h("main.front", logo(), h("h1", title), h("p", text), action);

/** @param {string} why */
export const noGame = (why) =>
  deadEnd(t("door.no_game"), why, h("a.button.main", { href: address("") }, t("door.home")));

export const splash = () => h("main.front", logo());
