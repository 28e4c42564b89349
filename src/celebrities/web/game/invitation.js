import { h } from "../boot/dom.js";
import { redraw, start } from "../boot/page.js";
import { t } from "../boot/words.js";
import { attempt, fetchJson, latest, needsProgram } from "../parts/api.js";
import { button } from "../parts/controls.js";
import { spacedCode } from "../parts/my-games.js";
import { toast } from "../parts/overlays.js";
import { code, token } from "../session/session.js";

/** @typedef {{ url: string, qr: string, addresses: number, home_network: boolean }} Invite */

let [address, renewals] = [0, 0];
const fetched = /** @type {typeof latest<Invite>} */ (latest)();

/** @param {string} [key] @returns {Promise<Invite>} */
export const fetchInvite = (key) => fetchJson(`games/${code}/invite`, { token, body: { address, key } });

export const invite = () =>
  start.pocket ? undefined : fetched(`${address} ${renewals}`, () => fetchInvite());

export function renewInvite() {
  renewals += 1;
  redraw();
}

export function tryNextAddress() {
  address += 1;
  redraw();
}

/** @param {Invite} [found] */
export const qrCode = (found) => h("div.qr", found && h("img", { src: found.qr, alt: t("play.qr_code") }));

export function invitation() {
  if (start.pocket) return h("p.quiet", needsProgram());
  const found = invite();
  const url = found?.url ?? "";
  const copy = () => attempt(() => navigator.clipboard.writeText(url).then(() => toast(t("play.copied"))));
  return h(
    "section.panel.invitation",
    qrCode(found),
    h(
      "div",
      h("h2", t("play.scan_to_join")),
      h("p.code", h("span.unseen", t("play.code")), spacedCode(code)),
      // It breaks at a slash, so that an address or a code is read whole.
      h(
        "p.link",
        url.match(/[^/]+\/*/g)?.flatMap((part) => [part, h("wbr")]),
      ),
      navigator.clipboard && button(t("play.copy_link"), copy, { look: "plain" }),
    ),
  );
}
