import { t } from "../boot/words.js";
import { send, table } from "../game/session.js";
import { button } from "../parts/controls.js";
import { closeSheets, toast } from "../parts/overlays.js";
import { deckShelf } from "../shelf/deck-shelf.js";

const MOST_IN_A_GAME = 1000;

/** @param {import("../protocol").Card[]} all */
async function use(all) {
  const shuffled = all
    .map((card) => ({ card, place: Math.random() }))
    .sort((one, other) => one.place - other.place);
  const cards = shuffled.slice(0, MOST_IN_A_GAME).map(({ card }) => card);
  if (!(await send("use_deck", { cards }))) return;
  closeSheets();
  if (all.length)
    toast(
      t(cards.length < all.length ? "host.deck_sampled" : "host.deck_in_use", {
        count: table.lobby?.imported ?? 0,
      }),
    );
}

export const ownDeck = () => [
  Boolean(table.lobby?.imported) && button(t("host.stop_own_deck"), () => use([]), { icon: "close" }),
  deckShelf(use),
];
