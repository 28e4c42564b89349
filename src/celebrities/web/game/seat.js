// One player's seat, and what its holder or the host can do with it.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { submits } from "../boot/welcome.js";
import { lists, t } from "../boot/words.js";
import { button, select, textField } from "../parts/controls.js";
import { face } from "../parts/faces.js";
import { closeSheet, confirmThen, openSheet } from "../parts/overlays.js";
import { is, may, player, present, send, sends, you } from "../session/session.js";
import { hostTools } from "./host-tools.js";

/** @import { PlayerView } from "../protocol" */

/** A name, with what the table should know about its player. @param {PlayerView} who */
function nameTag(who) {
  const notes = [
    who.host && t("play.host"),
    who.judge && !who.host && t("play.judge"),
    you.seats.includes(who.id) && !who.borrowing && t("play.you"),
    who.borrowing && t("play.no_phone"),
    !who.online && t("play.is_offline"),
  ].filter(Boolean);
  return [face(who), h("bdi", who.name), notes.length > 0 && h("small", notes.join(" · "))];
}

const FACES_OFFERED = 12;

/** @param {number} id */
export function chooseFace(id) {
  const some = () =>
    Array.from({ length: FACES_OFFERED }, () => Math.floor(Math.random() * lists().limits.faces));
  let offered = some();
  const others = () => {
    offered = some();
    redraw();
  };
  const pick = (/** @type {number} */ chosen) => async () =>
    (await send("choose_face", { player: id, face: chosen })) && closeSheet();
  openSheet(t("play.change_face"), () => [
    h(
      "div.portraits",
      offered.map((one, index) =>
        button(face({ face: one }), pick(one), {
          key: one,
          look: "portrait",
          "aria-label": t("play.face", { number: index + 1 }),
        }),
      ),
    ),
    button(t("play.other_faces"), others, { icon: "shuffle" }),
  ]);
}

/** Opens the seat, for whoever may change it. @param {PlayerView} who */
export const playerChip = (who) =>
  h(
    "li",
    { key: who.id, class: !who.online && "away" },
    may("rename") && (is("host") || you.seats.includes(who.id))
      ? button(nameTag(who), () => openSeat(who.id), { look: "chip" })
      : h("span.chip", nameTag(who)),
  );

/** @param {number} id */
export function openSeat(id) {
  let { name } = player(id);
  const rename = async () => (await send("rename", { player: id, name })) && closeSheet();
  const own = () => you.seats.includes(id) && !player(id).borrowing;
  const remove = () =>
    confirmThen(
      own() ? t("play.leave") : t("play.remove", { name: player(id).name }),
      t(own() && is("host") ? "play.leave_as_host_help" : "play.remove_help"),
      sends("remove", { player: id }),
    );
  openSheet(name, () => {
    const who = player(id);
    if (who.left) return h("p", t("play.has_left"));
    const typed = (/** @type {string} */ text) => {
      name = text;
    };
    return [
      h(
        "form.inline",
        { onsubmit: submits(rename) },
        textField(t("play.name"), name, typed, { maxlength: 40, required: true }),
        h("button", t("play.rename")),
      ),
      you.seats.includes(id) && button([face(who), t("play.change_face")], () => chooseFace(id)),
      hostTools()?.seatTools(who),
      !who.computer && (who.borrowing || !who.online || own()) && lending(who),
      button(own() ? t("play.leave") : t("play.remove", { name: who.name }), remove, { icon: "close" }),
    ];
  });
}

/** @param {PlayerView} who */
function lending(who) {
  /** @type {[number | null, string][]} */
  const phones = present()
    .filter((other) => other.online && !other.computer && !other.borrowing && !you.seats.includes(other.id))
    .map((other) => [other.id, t("play.phone_of", { name: other.name })]);
  if (!you.seats.includes(who.id)) phones.unshift([null, t("play.this_device")]);
  const lend = async (/** @type {number | null} */ lender) =>
    lender !== 0 && (await send("lend", { player: who.id, lender })) && closeSheet();
  return phones.length > 0 && select(t("play.borrow_a_phone"), 0, [[0, t("play.choose")], ...phones], lend);
}
