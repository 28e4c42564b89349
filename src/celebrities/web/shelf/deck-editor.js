// A deck's title and all its cards, any of which opens to be fixed. A long deck comes a page at a time.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { button, iconButton, textField } from "../parts/controls.js";
import { categoryName } from "../parts/rules.js";
import { checkPrinting, leftOffPaper, unprintableIn } from "./unprintable.js";

/**
 * @import { OwnCard } from "../protocol"
 * @typedef {{ id: number, card: OwnCard, nameBefore: string, removed?: boolean, searched?: string }} Line
 */

const PAGE = 250;
const SEARCHED_FROM = 15;
const LONGEST_HINT = 500;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export class DeckEditor {
  /** @param {string} title @param {OwnCard[]} cards @param {() => void} [changed] called as each change is finished */
  constructor(title, cards, changed = () => {}) {
    this.title = title;
    this.changed = changed;
    /** @type {Line[]} */
    this.lines = cards.map((card, id) => ({ id, card, nameBefore: card.name }));
    /** @type {Line | undefined} */
    this.opened = undefined;
    this.search = "";
    this.from = 0;
    /** The field that was last typed in. */
    this.field = "name";
    checkPrinting(cards);
  }

  /** Emptying a name does not remove a card, which has a button of its own. */
  get cards() {
    return this.lines
      .filter((line) => !line.removed && nameOf(line))
      .map((line) => (line.card.name === nameOf(line) ? line.card : { ...line.card, name: nameOf(line) }));
  }

  /** @param {Line} [line] */
  open(line) {
    const left = this.opened;
    if (left) {
      checkPrinting([left.card]);
      if (!nameOf(left)) this.lines = this.lines.filter((other) => other !== left);
    }
    this.opened = line;
    redraw();
  }

  add() {
    const line = { id: (this.lines.at(-1)?.id ?? 0) + 1, card: { name: "" }, nameBefore: "" };
    this.lines.push(line);
    this.open(line);
    this.search = "";
    this.from = Math.floor((this.lines.length - 1) / PAGE) * PAGE;
  }

  /** @param {Line} line @param {boolean} removed */
  setRemoved(line, removed) {
    line.removed = removed;
    this.open();
    this.changed();
  }

  /** @param {number} from */
  turnTo(from) {
    this.from = from;
    this.open();
    document.querySelector(".deck-cards")?.scrollIntoView();
  }

  found() {
    const wanted = plain(this.search.trim());
    if (!wanted) return this.lines;
    return this.lines.filter((line) => {
      line.searched ??= plain(line.card.name);
      return line === this.opened || line.searched.includes(wanted);
    });
  }

  draw() {
    const found = this.found();
    const { from } = this;
    const shown = found.slice(from, from + PAGE);
    const retitle = (/** @type {string} */ title) => {
      this.title = title;
    };
    const look = (/** @type {string} */ search) => {
      Object.assign(this, { search, from: 0 });
      this.open();
    };
    return [
      leftOffPaper(this.cards),
      h(
        "div.pair",
        textField(t("tools.deck_title"), this.title, retitle, { maxlength: 60, onchange: this.changed }),
        this.lines.length >= SEARCHED_FROM &&
          textField(t("play.search"), this.search, look, { type: "search" }),
      ),
      h("small", t("tools.edit_help")),
      h(
        "ul.deck-cards",
        shown.map((line, place) =>
          h(
            "li",
            { key: line.id },
            line === this.opened ? this.form(line, shown[place + 1]) : this.row(line),
          ),
        ),
      ),
      !found.length && h("p.quiet", t("play.cards", { count: 0 })),
      found.length > PAGE &&
        h(
          "div.row",
          iconButton("back", t("tools.earlier_cards"), () => this.turnTo(from - PAGE), { disabled: !from }),
          h("p", t("tools.shown", { first: from + 1, last: from + shown.length, total: found.length })),
          iconButton("next", t("tools.later_cards"), () => this.turnTo(from + PAGE), {
            disabled: from + PAGE >= found.length,
          }),
        ),
      button(t("tools.add_card"), () => this.add(), { icon: "plus" }),
    ];
  }

  /** @param {Line} line */
  row(line) {
    const name = nameOf(line);
    if (line.removed)
      return h(
        "div.row.removed",
        h("s", h("bdi", name)),
        iconButton("undo", t("tools.put_back", { name }), () => this.setRemoved(line, false)),
      );
    const { category = "", bio = "" } = line.card;
    const character = unprintableIn(`${name} ${category} ${bio}`);
    return button(
      [
        h("bdi", name),
        (category || bio) && h("small", [categoryName(category), bio].filter(Boolean).join(" · ")),
        character && h("small.fault", t("tools.lacks", { character })),
      ],
      () => this.open(line),
      { look: "deck-card", "data-quick": "" },
    );
  }

  /** Enter goes on to the same field of the next card, so that hints can be typed one after another. @param {Line} line @param {Line} [next] */
  form(line, next) {
    const first = line.card.name ? this.field : "name";
    /** @param {"name" | "bio"} key @param {string} label @param {number} maxlength */
    const field = (key, label, maxlength) =>
      textField(
        label,
        line.card[key] ?? "",
        (text) => {
          line.card = { ...line.card, [key]: text };
          line.searched = undefined;
          this.field = key;
        },
        {
          maxlength,
          dir: "auto",
          onchange: this.changed,
          mount: (/** @type {HTMLElement} */ input) => {
            if (key !== first) return;
            input.focus({ preventScroll: true });
            input.closest("form")?.scrollIntoView({ block: "nearest" });
          },
        },
      );
    const goOn = () => this.open(next?.removed ? undefined : next);
    return h(
      "form.panel.stack",
      { onsubmit: submits(goOn) },
      field("name", t("tools.card_text"), 200),
      field("bio", t("tools.card_hint"), LONGEST_HINT),
      h(
        "div.pair",
        button(t("tools.remove_card"), () => this.setRemoved(line, true)),
        h("button.yes", t(next ? "tools.next_card" : "tools.card_done")),
      ),
    );
  }
}

/** @param {Line} line */
const nameOf = (line) => line.card.name.trim() || line.nameBefore;
