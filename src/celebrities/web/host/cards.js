// What will be on the cards: written names, the packs and the host's own lists, as tiles that can be mixed.
import { h } from "../boot/dom.js";
import { lists, t } from "../boot/words.js";
import { button, choice, select, textField, toggle, toggled } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { closeSheets, openSheet, toast } from "../parts/overlays.js";
import { packsOf } from "../parts/rules.js";
import { send, table, you } from "../session/session.js";
import { deckShelf } from "../shelf/deck-shelf.js";
import { savedDecks } from "../shelf/saved-decks.js";
import { change, rulesNow } from "./rule-controls.js";

/** @import { OwnCard } from "../protocol" */

const MOST_LISTS_SHOWN = 3;
/** @type {Record<string, string>} */
const ICONS = { written: "draw", names: "star", words: "describe", titles: "book", pictures: "smile" };

/** @param {string} picture @param {string} label @param {boolean} chosen @param {() => unknown} action */
const tile = (picture, label, chosen, action) =>
  choice([icon(picture), h("bdi", label)], chosen, action, { class: "choice tile" });

/** @param {OwnCard[]} all @param {string} [title] */
export async function useList(all, title) {
  const shuffled = all
    .map((card) => ({ card, place: Math.random() }))
    .sort((one, other) => one.place - other.place);
  const cards = shuffled.slice(0, lists().settings["deck.cards"].most ?? 0).map(({ card }) => card);
  if (!(await send("use_deck", { cards, title }))) return;
  closeSheets();
  if (all.length)
    toast(
      t(cards.length < all.length ? "host.deck_sampled" : "host.deck_in_use", {
        count: table.lobby?.imported ?? 0,
      }),
    );
}

const openShelf = () => openSheet(t("host.own_deck"), () => deckShelf(useList, table.lobby?.list));

/** @param {string} name a pack, or "written" or "imported" */
function toggleSource(name) {
  const { deck } = rulesNow();
  const on = toggled(
    deck.sources.flatMap((source) =>
      source === "library" ? packsOf(deck) : [/** @type {string} */ (source)],
    ),
    name,
  );
  const pack = on.filter((one) => one in lists().categories);
  const sources = [...new Set(on.map((one) => (pack.includes(one) ? "library" : one)))];
  if (on.length) change({ deck: { sources, pack: pack.length > 1 ? pack : (pack[0] ?? "names") } });
  else if (name === "imported") useList([]);
  else toast(t("host.one_source"));
}

export function cardTiles() {
  const { deck } = rulesNow();
  const { list = "", imported = 0, unclued = 0, computers_give } = table.lobby ?? {};
  const uses = (/** @type {"written" | "library" | "imported"} */ source) => deck.sources.includes(source);
  const others = savedDecks.filter(({ title }) => !(imported && title === list)).slice(0, MOST_LISTS_SHOWN);
  return [
    h(
      "fieldset",
      h("legend", t("host.deck")),
      h(
        "div.tiles",
        tile(ICONS.written, t("rules.pack_written"), uses("written"), () => toggleSource("written")),
        Object.keys(lists().categories).map((pack) =>
          tile(
            ICONS[pack],
            t(`rules.pack_${pack}`),
            uses("library") && packsOf(deck).some((one) => one === pack),
            () => toggleSource(pack),
          ),
        ),
        imported > 0 &&
          tile("cards", list || t("tools.my_list"), uses("imported"), () => toggleSource("imported")),
        others.map(({ title, cards }) => tile("cards", title, false, () => useList(cards, title))),
        button([icon("plus"), t("host.own_deck")], openShelf, { look: "tile" }),
      ),
    ),
    unclued > 0 &&
      h("p.notice", t("host.unclued", { count: unclued }), !computers_give && ` ${t("host.only_guess")}`),
  ];
}

export function cardOptions() {
  const { deck } = rulesNow();
  const retheme = (/** @type {{ target: HTMLInputElement }} */ event) =>
    change({ deck: { theme: event.target.value.trim() } });
  const seated = table.players.some((who) => who.host && you.seats.includes(who.id));
  return [
    select(
      t("host.card_language"),
      /** @type {string} */ (deck.language),
      Object.entries(lists().languages),
      (language) => change({ deck: { language } }),
    ),
    deck.sources.includes("written") && [
      textField(t("host.theme"), deck.theme, () => {}, {
        onchange: retheme,
        maxlength: lists().settings["deck.theme"].most,
        placeholder: t("host.theme_example"),
      }),
      !seated && toggle(t("host.approve"), deck.approval, (approval) => change({ deck: { approval } })),
    ],
  ];
}
