// Hands the host's seat and controls to a phone, which leaves this device as the big screen.
import { h } from "../boot/dom.js";
import { t } from "../boot/words.js";
import { fetchInvite, qrCode } from "../game/invitation.js";
import { attempt, randomText } from "../parts/api.js";
import { button } from "../parts/controls.js";
import { closeSheets, openSheet } from "../parts/overlays.js";
import { is, send, you } from "../session/session.js";

export function moveToPhone() {
  const offer = async () => {
    const key = randomText(16);
    const [found, offered] = await Promise.all([fetchInvite(key), send("offer_host", { key })]);
    if (!offered) return;
    openSheet(t("host.move_to_phone"), () =>
      is("host")
        ? [h("p", t("host.move_to_phone_help")), qrCode(found), h("p.link", found.url)]
        : void closeSheets(),
    );
  };
  return button(t(you.seats.length ? "host.move_to_phone" : "host.controls_to_phone"), () => attempt(offer), {
    icon: "phone",
  });
}
