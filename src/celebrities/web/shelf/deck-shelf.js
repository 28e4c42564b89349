// The decks that this device keeps, and reading another from a file or pasted text.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { download, explain, fetchJson } from "../parts/api.js";
import { button, dock, filePicker, iconButton, select } from "../parts/controls.js";
import { ask, toast } from "../parts/overlays.js";
import { DeckEditor } from "./deck-editor.js";
import { forgetDeck, keepDeck, savedDecks } from "./saved-decks.js";

/**
 * @import { OwnCard } from "../protocol"
 * @import { SavedDeck } from "./saved-decks.js"
 * @typedef {{ cards: OwnCard[], notes: string[], columns: { label: string, samples: string[] }[], column?: number | null }} Reading
 * @typedef {(cards: OwnCard[], title: string) => unknown} Use
 */

let pasted = "";
let problem = "";
let busy = false;
/** What stands in place of the shelf: a list that was just read, or a kept deck. @type {typeof deckShelf | undefined} */
let inHand;

/** @param {typeof inHand} next */
function takeUp(next) {
  inHand = next;
  problem = "";
  redraw();
  queueMicrotask(() => (document.querySelector(".sheet") ?? window).scrollTo(0, 0));
}

/** @param {File} file @param {number} [column] @param {string} [title] */
async function read(file, column, title = file.name.replace(/\.\w+$/, "") || t("tools.my_list")) {
  [busy, problem] = [true, ""];
  redraw();
  try {
    // A copy, since the picked file may be gone by the time that another column is chosen.
    const copy = new File([await file.arrayBuffer()], file.name);
    const query = new URLSearchParams({ filename: file.name, column: `${column ?? ""}` });
    /** @type {Reading} */
    const found = await fetchJson(`decks/read?${query}`, { body: copy });
    const editor = new DeckEditor(title, found.cards);
    takeUp((use) => preview(copy, found, editor, use));
  } catch (error) {
    problem = explain(error);
  }
  busy = false;
  redraw();
}

/** @param {Use} [use] given in a lobby @param {string} [inUse] a title @returns {import("../boot/dom.js").Child} */
export function deckShelf(use, inUse) {
  return [
    h(
      "div",
      { role: "status" },
      busy ? h("p.waiting", t("tools.reading")) : problem && h("p.notice", problem),
    ),
    inHand ? inHand(use, inUse) : shelf(use, inUse),
  ];
}

/** @param {Use} [use] @param {string} [inUse] */
function shelf(use, inUse) {
  const paste = (/** @type {{ target: HTMLTextAreaElement }} */ event) => {
    pasted = event.target.value;
  };
  return [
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
  ];
}

/** @param {File} file @param {Reading} found @param {DeckEditor} editor @param {Use} [use] */
function preview(file, { cards, notes, columns, column }, editor, use) {
  const keep = async () => {
    const { cards } = editor;
    const { title, kept } = keepDeck({ title: editor.title.trim() || t("tools.my_list"), cards });
    pasted = "";
    takeUp(undefined);
    await use?.(cards, title);
    if (!kept) toast(t("tools.not_kept"));
  };
  /** @type {[number, string][]} */
  const options = columns.map(({ label, samples }, index) => [index, `${label}: ${samples.join(", ")}`]);
  if (column == null) options.unshift([-1, t("play.choose")]);
  const reread = (/** @type {number} */ index) => index >= 0 && read(file, index, editor.title);
  return [
    h(
      "div.row",
      h("h2", t("tools.cards_read", { count: cards.length })),
      button(t("play.cancel"), () => takeUp(undefined)),
    ),
    notes.length > 0 &&
      h(
        "ul.bullets.notice",
        notes.map((note) => h("li", note)),
      ),
    columns.length > 1 && select(t("tools.column"), column ?? -1, options, reread),
    cards.length > 0 && [
      editor.draw(),
      dock(
        button(t(use ? "tools.use_cards" : "tools.keep_cards"), keep, {
          look: "main",
          disabled: !editor.cards.length,
        }),
      ),
    ],
  ];
}

/** Each change is kept as it is made. A lobby that uses the deck gets them all at the end. @param {SavedDeck} deck */
function edit(deck) {
  let { title } = deck;
  const save = () => {
    const { cards } = editor;
    // Removing every card must not lose the deck, which has its own button for that.
    if (!cards.length) return;
    const saved = keepDeck({ title: editor.title.trim() || title, cards }, title);
    title = saved.title;
    if (!saved.kept) toast(t("tools.not_kept"));
  };
  const editor = new DeckEditor(title, deck.cards, save);
  /** @type {typeof deckShelf} */
  const screen = (use, inUse) => {
    const { cards } = editor;
    const finish = () => {
      if (inHand !== screen) return;
      save();
      takeUp(undefined);
      const now = { title, cards: editor.cards };
      if (inUse === deck.title && now.cards.length && JSON.stringify(now) !== JSON.stringify(deck))
        use?.(now.cards, title);
    };
    const mount = (/** @type {HTMLElement} */ heading) =>
      heading.closest("dialog")?.addEventListener("close", finish);
    return [
      h("h2", { key: "edited", mount }, t("play.cards", { count: cards.length })),
      editor.draw(),
      dock(button(t("tools.deck_done"), finish, { look: "main", disabled: !cards.length })),
    ];
  };
  takeUp(screen);
}

/** @param {SavedDeck} deck @param {Use} [use] @param {string} [inUse] */
function savedDeck(deck, use, inUse) {
  const { title, cards } = deck;
  const label = t("tools.delete_deck", { name: title });
  return h(
    "li.panel.saved-deck",
    { key: title },
    h("div", h("strong", title), h("small", t("play.cards", { count: cards.length }))),
    use &&
      button(t(title === inUse ? "tools.in_use" : "tools.use"), () => use(cards, title), {
        look: "yes",
        disabled: title === inUse,
      }),
    iconButton("draw", t("tools.edit_deck", { name: title }), () => edit(deck)),
    iconButton("save", t("tools.export_deck", { name: title }), () =>
      download(`${title}.csv`, "decks/export", { body: { cards } }),
    ),
    iconButton("close", label, () => ask(label, t("tools.delete_deck_help"), () => forgetDeck(title))),
  );
}
