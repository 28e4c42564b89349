import { h } from "../boot/dom.js";
import { recall, remember } from "../boot/memory.js";
import { redraw } from "../boot/page.js";
import { submits } from "../boot/welcome.js";
import { lists, t } from "../boot/words.js";
import { hostTools } from "../game/host-tools.js";
import { attempt, fetchJson, latest } from "../parts/api.js";
import { button, dock, select, textField } from "../parts/controls.js";
import { confirmThen } from "../parts/overlays.js";
import { categoryName, packsOf } from "../parts/rules.js";
import { perScene } from "../session/scene.js";
import { code, isShared, pending, player, present, send, sends, table, you } from "../session/session.js";
import { privately } from "./private.js";

/**
 * @import { CardView, Desk, WrittenView } from "../protocol"
 * @typedef {WrittenView & { slot: number, picked: boolean, ours?: boolean, interrupted?: Draft }} Draft
 * `slot` is -1 for the next blank card, and `ours` says that the library chose the category. A half-written one waits in `interrupted` while another is changed.
 */

/** @type {Draft} */
const BLANK = {
  slot: -1,
  name: "",
  category: "",
  hints: [],
  known: false,
  picked: false,
  ours: false,
  interrupted: undefined,
};
const drafts = perScene(() => /** @type {Record<string, Draft>} */ ({}));
const ideas = perScene(() => /** @type {CardView[]} */ ([]));
const completions = /** @type {typeof latest<{ cards: CardView[] }>} */ (latest)();

function filters() {
  const { deck } = table.rules;
  return `language=${deck.language}&pack=${packsOf(deck).join()}${deck.family ? "&family" : ""}`;
}

export const writing = () =>
  (table.host_reads && !you.desks && hostTools()?.approval()) || privately(deskList(), desk);

/** Cards that are on their way to the server count as written, so that nobody waits between two. */
function deskList() {
  return you.desks?.map((desk) => {
    const cards = [...desk.cards];
    for (const command of pending()) {
      if (command.type !== "write" || command.player !== desk.player) continue;
      cards[command.slot] = command.name ? /** @type {WrittenView & typeof command} */ (command) : null;
    }
    return { ...desk, cards };
  });
}

/** @param {Desk} desk */
function desk({ player: writer, cards, sent_back }) {
  const key = `draft:${code}:${table.scene}:${writer}`;
  drafts()[key] ??= recall(key, BLANK);
  const draft = drafts()[key];
  const slot = draft.slot < 0 ? cards.indexOf(null) : draft.slot;
  const change = (/** @type {Partial<Draft>} */ changes) => {
    drafts()[key] = { ...drafts()[key], ...changes };
    remember(key, drafts()[key].name ? drafts()[key] : null);
    redraw();
  };
  const pick = (/** @type {CardView} */ card) =>
    change({ name: card.name, category: card.category, picked: true, ours: true });
  const save = async () => {
    const { name, category, hints } = draft;
    change(draft.interrupted ?? BLANK);
    document.getElementById("card-name")?.focus();
    const kept = await send("write", { player: writer, slot, name, category, hints });
    if (!kept && !drafts()[key].name) change(draft);
  };
  const suggest = () =>
    attempt(async () => {
      if (!ideas().length) ideas().push(...(await fetchJson(`library/ideas?${filters()}`)).cards);
      const idea = ideas().pop();
      if (idea) pick(idea);
    });
  const edit = (/** @type {number} */ index) => () =>
    change({
      ...BLANK,
      ...cards[index],
      slot: index,
      picked: true,
      interrupted: draft.slot < 0 ? draft : draft.interrupted,
    });
  const done = sends("done_writing", { player: writer });
  const blanks = cards.filter((card) => !card).length;
  const fill = () =>
    confirmThen(t("play.fill_the_rest"), t("play.fill_the_rest_help", { count: blanks }), done);
  const { theme } = table.rules.deck;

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
      t(slot < 0 ? "play.tap_to_change" : table.wording.names ? "play.write_help" : "play.write_help_other"),
      table.host_reads && ` ${t("play.host_will_read")}`,
    ),
    slot >= 0 &&
      sent_back.length > 0 &&
      h("p.notice", t("play.sent_back", { name: sent_back[sent_back.length - 1] })),
    slot >= 0 &&
      h(
        "form.stack",
        { id: "card", onsubmit: submits(save) },
        blankCard(draft, change, pick),
        h(
          "div.links",
          !theme && button(t("play.idea"), suggest, { icon: "idea" }),
          button(t("play.fill_the_rest"), fill, { look: "plain" }),
        ),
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
    ),
  );
}

/** @param {Draft} draft @param {(changes: Partial<Draft>) => void} change @param {(card: CardView) => void} pick */
function blankCard(draft, change, pick) {
  const path = `library?complete&${filters()}&q=${encodeURIComponent(draft.name)}`;
  const found =
    (draft.name.length > 2 &&
      !draft.picked &&
      !table.rules.deck.theme &&
      completions(path, () => fetchJson(path))?.cards) ||
    [];
  const known = draft.known || (draft.picked && draft.slot < 0) || found.length > 0;
  /** @type {[string, string][]} */
  const categories = [...new Set(packsOf(table.rules.deck).flatMap((pack) => lists().categories[pack]))].map(
    (category) => [category, categoryName(category)],
  );
  const { theme } = table.rules.deck;
  // The library's category was for the library's name.
  const retyped = (/** @type {string} */ name) =>
    change({ name, picked: false, known: false, ours: false, ...(draft.ours && { category: "" }) });
  const hint = (/** @type {number} */ index) =>
    textField(t("play.hint", { number: index + 1 }), draft.hints[index] ?? "", (text) =>
      change({ hints: Object.assign(["", ""], draft.hints, { [index]: text }) }),
    );
  return h(
    "div.index-card.blank",
    textField(
      theme || t(table.wording.names ? "play.famous_name" : "play.something_to_guess"),
      draft.name,
      retyped,
      {
        id: "card-name",
        required: draft.slot < 0,
        autocapitalize: table.wording.names ? "words" : "none",
        "data-first": true,
      },
    ),
    found.length > 0 &&
      h(
        "div.completions",
        found.map((card) => button(card.name, () => pick(card), { key: card.name, look: "slip" })),
      ),
    !theme &&
      select(t("play.category_optional"), draft.category, [["", "–"], ...categories], (category) =>
        change({ category, ours: false }),
      ),
    draft.name.length > 2 &&
      !known &&
      present().some((who) => who.computer) && [h("p", t("play.hints_help")), hint(0), hint(1)],
  );
}
