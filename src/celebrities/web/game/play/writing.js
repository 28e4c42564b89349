import { h } from "../../boot/dom.js";
import { recall, remember } from "../../boot/memory.js";
import { redraw } from "../../boot/page.js";
import { submits } from "../../boot/welcome.js";
import { t } from "../../boot/words.js";
import { attempt, fetchJson, latest } from "../../parts/api.js";
import { button, dock, select, textField } from "../../parts/controls.js";
import { CATEGORIES, categoryName } from "../../parts/rules.js";
import { code, isShared, pending, player, present, send, sends, table, you } from "../session.js";
import { privately } from "./private.js";

/**
 * @import { Card, Desk, Written } from "../../protocol"
 * @typedef {Written & { slot: number, picked: boolean, interrupted?: Draft }} Draft
 * `slot` is -1 for the next blank card. A half-written one waits in `interrupted` while another is changed.
 */

/** @type {Draft} */
const BLANK = { slot: -1, name: "", category: "", hints: [], picked: false, interrupted: undefined };
/** @type {Record<string, Draft>} */
const drafts = {};
/** @type {Card[]} */
let ideas = [];
const completions = /** @type {typeof latest<{ cards: Card[] }>} */ (latest)();

const family = () => (table.rules.deck.family ? "&family" : "");

export const writing = () => privately(deskList(), desk);

/** Cards that are on their way to the server count as written, so that nobody waits between two. */
function deskList() {
  return you.desks?.map((desk) => {
    const cards = [...desk.cards];
    for (const command of pending()) {
      if (command.type !== "write" || command.player !== desk.player) continue;
      cards[Number(command.slot)] = command.name ? /** @type {Written & typeof command} */ (command) : null;
    }
    return { ...desk, cards };
  });
}

/** @param {Desk} desk */
function desk({ player: writer, cards }) {
  const key = `draft:${code}:${table.game}:${writer}`;
  drafts[key] ??= recall(key, BLANK);
  const draft = drafts[key];
  const slot = draft.slot < 0 ? cards.indexOf(null) : draft.slot;
  const change = (/** @type {Partial<Draft>} */ changes) => {
    drafts[key] = { ...drafts[key], ...changes };
    remember(key, drafts[key].name ? drafts[key] : null);
    redraw();
  };
  const pick = (/** @type {Card} */ card) =>
    change({ name: card.name, category: card.category, picked: true });
  const save = async () => {
    const { name, category, hints } = draft;
    change(draft.interrupted ?? BLANK);
    document.getElementById("card-name")?.focus();
    const kept = await send("write", { player: writer, slot, name, category, hints });
    if (!kept && !drafts[key].name) change(draft);
  };
  const suggest = () =>
    attempt(async () => {
      if (!ideas.length) ideas = (await fetchJson(`library/ideas?${family()}`)).cards;
      pick(/** @type {Card} */ (ideas.pop()));
    });
  const edit = (/** @type {number} */ index) => () =>
    change({
      ...BLANK,
      ...cards[index],
      slot: index,
      picked: true,
      interrupted: draft.slot < 0 ? draft : draft.interrupted,
    });
  const count = cards.filter(Boolean).length;
  const done = sends("done_writing", { player: writer });

  return h(
    "main",
    { key },
    h(
      "h1",
      slot < 0 ? t("play.all_written") : t("play.write_a_name", { number: slot + 1, count: cards.length }),
    ),
    h(
      "p.quiet",
      isShared() && `${player(writer).name}: `,
      t(slot < 0 ? "play.tap_to_change" : "play.write_help"),
    ),
    slot >= 0 &&
      h(
        "form.stack",
        { id: "card", onsubmit: submits(save) },
        blankCard(draft, change, pick),
        button(t("play.idea"), suggest, { icon: "idea" }),
      ),
    h(
      "ul.roster",
      { class: slot < 0 && "written" },
      cards.map(
        (card, index) =>
          card &&
          h("li", { key: index }, button(card.name, edit(index), { look: slot < 0 ? "index-card" : "slip" })),
      ),
    ),
    dock(
      slot < 0
        ? button(t("play.hand_in"), done, {
            look: "main",
            key: "done",
            mount: (/** @type {HTMLElement} */ main) => main.focus(),
          })
        : h("button.main", { form: "card" }, t(draft.slot < 0 ? "play.add_card" : "play.save_card")),
      slot >= 0 && !draft.name && count > 0 && button(t("play.fill_the_rest"), done, { look: "plain" }),
    ),
  );
}

/** @param {Draft} draft @param {(changes: Partial<Draft>) => void} change @param {(card: Card) => void} pick */
function blankCard(draft, change, pick) {
  const path = `library?complete${family()}&q=${encodeURIComponent(draft.name)}`;
  const found =
    (draft.name.length > 2 && !draft.picked && completions(path, () => fetchJson(path))?.cards) || [];
  const known = draft.known || (draft.picked && draft.slot < 0) || found.length > 0;
  /** @type {[string, string][]} */
  const categories = CATEGORIES.map((category) => [category, categoryName(category)]);
  const hint = (/** @type {number} */ index) =>
    textField(t("play.hint", { number: index + 1 }), draft.hints[index] ?? "", (text) =>
      change({ hints: Object.assign(["", ""], draft.hints, { [index]: text }) }),
    );
  return h(
    "div.index-card.blank",
    textField(t("play.famous_name"), draft.name, (name) => change({ name, picked: false, known: false }), {
      id: "card-name",
      required: draft.slot < 0,
      autocapitalize: "words",
      "data-first": true,
    }),
    found.length > 0 &&
      h(
        "div.completions",
        found.map((card) => button(card.name, () => pick(card), { key: card.name, look: "slip" })),
      ),
    select(t("play.category_optional"), draft.category, [["", "–"], ...categories], (category) =>
      change({ category }),
    ),
    draft.name.length > 2 &&
      !known &&
      present().some((who) => who.computer) && [h("p", t("play.hints_help")), hint(0), hint(1)],
  );
}
