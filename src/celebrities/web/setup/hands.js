// Reading a hand, and discarding, swapping or drafting from it.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { button, choice, dock, toggled } from "../parts/controls.js";
import { band, tinted } from "../parts/motifs.js";
import { confirmThen } from "../parts/overlays.js";
import { perScene } from "../session/scene.js";
import { isShared, player, sends, table, you } from "../session/session.js";
import { privately } from "./private.js";

const dropping = perScene(() => /** @type {Record<number, number[]>} */ ({}));

export const hands = () => privately(you.hands, hand);

/** @param {import("../protocol").Hand} hand */
function hand({ player: holder, cards, drop_least, drop_most, swaps_left }) {
  const kind = table.rules.deck.hand;
  const key = `${table.scene} ${holder}`;
  const drop = dropping()[holder] ?? [];
  const mark = (/** @type {number} */ slot) => () => {
    dropping()[holder] = toggled(drop, slot);
    redraw();
  };
  /** @param {string} name @param {number} slot */
  const action = (name, slot) => {
    const named = h("span.unseen", ` ${name}`);
    const swap = sends("swap", { player: holder, slot });
    return kind === "swap"
      ? button(
          [t("play.swap"), named],
          () => confirmThen(t("play.swap_it"), t("play.swap_help", { name }), swap),
          {
            icon: "shuffle",
            disabled: !swaps_left,
          },
        )
      : choice([t("play.discard"), named], drop.includes(slot), mark(slot), {
          disabled: !drop.includes(slot) && drop.length >= drop_most,
        });
  };
  const help =
    kind === "swap" && !swaps_left
      ? t("play.no_swaps_left")
      : t(`play.hand_${kind}`, { count: kind === "swap" ? swaps_left : drop_most });
  const lang = table.rules.deck.language;
  const short = drop_least - drop.length;
  return h(
    "main",
    { key },
    h("h1", isShared() ? t("play.hand_of", { name: player(holder).name }) : t("play.your_hand")),
    h("p.quiet", help),
    h(
      "ul.hand",
      cards.map((card, slot) =>
        h(
          "li.index-card",
          { key: slot, class: drop.includes(slot) && "dropped", style: tinted(card.category) },
          band(card.category, table.rules.points !== "one" && t("play.points", { count: card.points })),
          h(
            "div.row",
            h("h2", { key: card.name, lang }, card.picture && h("span.picture", card.picture), card.name),
            action(card.name, slot),
          ),
          card.bio && h("p", { lang }, card.bio),
        ),
      ),
    ),
    dock(
      button(
        short > 0
          ? t("play.discard_more", { count: short })
          : t("play.keep", { count: cards.length - drop.length }),
        sends("keep", { player: holder, drop }),
        {
          look: "main",
          disabled: short > 0,
        },
      ),
    ),
  );
}
