// A host with no seat reads the cards as they are written.
import { h } from "../boot/dom.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, dock, textField } from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/overlays.js";
import { present, send, sends, you } from "../session/session.js";
import { goOn } from "./moving-on.js";

/** @param {string} name */
function review(name) {
  let to = name;
  const typed = (/** @type {string} */ text) => {
    to = text;
  };
  const closing = (/** @type {() => Promise<boolean>} */ action) => async () =>
    (await action()) && closeSheet();
  openSheet(name, () => [
    h(
      "form.inline",
      { onsubmit: submits(closing(() => send("correct", { name, to }))) },
      textField(t("ending.card"), to, typed, { required: true }),
      h("button", t("host.correct")),
    ),
    button(t("host.send_back"), closing(sends("send_back", { name })), { icon: "undo" }),
  ]);
}

export function approval() {
  const cards = you.to_read ?? [];
  const busy = present().filter((who) => who.busy).length;
  return h(
    "main.wide",
    { key: "approval" },
    h("h1", t("host.cards_so_far", { count: cards.length })),
    h("p.quiet", t("host.approval_help"), busy > 0 && ` ${t("play.wait_for_many", { count: busy })}`),
    h(
      "ul.roster",
      cards.map((name) =>
        h(
          "li",
          { key: name },
          button(name, () => review(name), { look: "slip" }),
        ),
      ),
    ),
    dock(goOn({ look: "main" })),
  );
}
