import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { t } from "../boot/words.js";
import { invite, tryNextAddress } from "../game/invitation.js";
import { button } from "../parts/controls.js";
import { table } from "../session/session.js";

const THIS_COMPUTER = /^http:\/\/(localhost:|127\.|\[::1\])/;
const PATIENCE_MS = 25_000;
let overdue = false;
setTimeout(() => {
  overdue = true;
  redraw();
}, PATIENCE_MS);

/** A guest network, a firewall and a VPN all look the same from a phone: nothing happens. */
export function connectionHelp() {
  const found = invite();
  if (table.guests_seen || !found?.home_network) return null;
  if (THIS_COMPUTER.test(found.url)) return h("p.notice", t("host.only_here"));
  return h(
    "details.panel",
    { open: overdue },
    h("summary", t("host.cannot_connect")),
    h(
      "ul.bullets",
      ["wifi", "firewall", "vpn", "android", "hotspot"].map((cause) => h("li", t(`host.check_${cause}`))),
    ),
    found.addresses > 1 && button(t("host.another_address"), tryNextAddress),
  );
}
