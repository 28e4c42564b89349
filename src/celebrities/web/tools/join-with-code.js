import { h } from "../boot/dom.js";
import { submits } from "../boot/welcome.js";
import { t } from "../boot/words.js";
import { attempt } from "../parts/api.js";
import { textField } from "../parts/controls.js";
import { openSheet, toast } from "../parts/overlays.js";

/** Asks first, so that a slip can be corrected where it was typed. @param {string} text a code, or a game's link */
async function goTo(text) {
  const code = text.replace(/^.*\/g\/|[?#].*|[^a-z0-9]/gi, "");
  const path = `/g/${code}`;
  const { status } = await fetch(path, { method: "HEAD" });
  if (status === 404) toast(t("tools.wrong_code"));
  else location.assign(path);
}

export function askForCode() {
  let code = "";
  const typed = (/** @type {string} */ text) => {
    code = text;
  };
  const props = {
    required: true,
    autocapitalize: "characters",
    autocorrect: "off",
    mount: (/** @type {HTMLElement} */ field) => field.focus(),
  };
  openSheet(t("tools.join_with_code"), () =>
    h(
      "form.stack",
      { onsubmit: submits(() => attempt(() => goTo(code))) },
      textField(t("play.code"), code, typed, props),
      h("p.quiet", t("tools.code_help")),
      h("button.main", t("door.join")),
    ),
  );
}
