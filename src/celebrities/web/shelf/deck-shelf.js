// Reading a user's own list, showing what was read, and the decks kept from before.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { download, explain, fetchJson } from "../parts/api.js";
import { button, filePicker, iconButton, select } from "../parts/controls.js";
import { closeSheet, openSheet, toast } from "../parts/overlays.js";
import { forgetDeck, keepDeck, savedDecks } from "./saved-decks.js";

/**
 * @import { OwnCard } from "../protocol"
 * @typedef {{ cards: OwnCard[], notes: string[], columns: { label: string, samples: string[] }[], column?: number | null }} Reading
 */

const SHOWN = 12;
let pasted = "";
let problem = "";
let busy = false;
/** @type {{ file: File, found: Reading } | undefined} */
let preview;

/** @param {File} file @param {number} [column] */
async function read(file, column) {
  [busy, problem] = [true, ""];
  redraw();
  try {
    // A copy, since the picked file may be gone by the time that another column is chosen.
    const copy = new File([await file.arrayBuffer()], file.name);
    const query = new URLSearchParams({ filename: file.name, column: `${column ?? ""}` });
    preview = { file: copy, found: await fetchJson(`decks/read?${query}`, { body: copy }) };
  } catch (error) {
    problem = explain(error);
  }
  busy = false;
  redraw();
}

/** @param {(cards: OwnCard[], title: string) => unknown} [use] given in a lobby @param {string} [inUse] a title */
export function deckShelf(use, inUse) {
  const paste = (/** @type {{ target: HTMLTextAreaElement }} */ event) => {
    pasted = event.target.value;
  };
  return [
    h(
      "div",
      { role: "status" },
      busy ? h("p.waiting", t("tools.reading")) : problem && h("p.notice", problem),
    ),
    preview
      ? whatWasRead(preview, use)
      : [
          savedDecks.length > 0 && [
            h("h2", t("tools.saved_decks")),
            h(
              "ul.stack",
              savedDecks.map((deck) => savedDeck(deck, use, inUse)),
            ),
          ],
          h("p", t("tools.deck_help")),
          filePicker(t("tools.choose_file"), read),
          h(
            "form.stack",
            { onsubmit: submits(() => read(new File([pasted], ""))) },
            h(
              "label.field",
              t("tools.paste"),
              h("textarea", { rows: 5, required: true, value: pasted, oninput: paste }),
            ),
            h("button", t("tools.read_list")),
          ),
        ],
  ];
}

/** @param {{ file: File, found: Reading }} shown @param {(cards: OwnCard[], title: string) => unknown} [use] */
function whatWasRead({ file, found: { cards, notes, columns, column } }, use) {
  const leave = () => {
    preview = undefined;
    redraw();
  };
  const keep = async () => {
    const { title, kept } = keepDeck({ title: file.name.replace(/\.\w+$/, "") || t("tools.my_list"), cards });
    pasted = "";
    leave();
    await use?.(cards, title);
    if (!kept) toast(t("tools.not_kept"));
  };
  /** @type {[number, string][]} */
  const options = columns.map(({ label, samples }, index) => [index, `${label}: ${samples.join(", ")}`]);
  if (column == null) options.unshift([-1, t("play.choose")]);
  return [
    cards.length > 0 && h("h2", t("tools.cards_read", { count: cards.length })),
    h(
      "ul.slips",
      cards.slice(0, SHOWN).map((card) => h("li.slip", card.name)),
      cards.length > SHOWN && h("li", "…"),
    ),
    notes.length > 0 &&
      h(
        "ul.bullets.notice",
        notes.map((note) => h("li", note)),
      ),
    columns.length > 1 &&
      select(t("tools.column"), column ?? -1, options, (index) => index >= 0 && read(file, index)),
    cards.length > 0 && button(t(use ? "tools.use_cards" : "tools.keep_cards"), keep, { look: "main" }),
    button(t("play.cancel"), leave),
  ];
}

/** @param {import("./saved-decks.js").SavedDeck} deck @param {(cards: OwnCard[], title: string) => unknown} [use] @param {string} [inUse] */
function savedDeck({ title, cards }, use, inUse) {
  const forget = () => {
    forgetDeck(title);
    closeSheet();
  };
  const label = t("tools.delete_deck", { name: title });
  return h(
    "li.panel.row",
    { key: title },
    h("div.grow", h("strong", title), h("small", t("play.cards", { count: cards.length }))),
    use &&
      button(t(title === inUse ? "tools.in_use" : "tools.use"), () => use(cards, title), {
        look: "yes",
        disabled: title === inUse,
      }),
    iconButton("save", t("tools.export_deck", { name: title }), () =>
      download(`${title}.csv`, "decks/export", { body: { cards } }),
    ),
    iconButton("close", label, () =>
      openSheet(label, () => [h("p", t("tools.delete_deck_help")), button(label, forget, { look: "main" })]),
    ),
  );
}
