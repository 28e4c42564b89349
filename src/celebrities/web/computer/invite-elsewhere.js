// Opening and closing the tunnel that lets friends join from anywhere.
import { h } from "../boot/dom.js";
import { redraw } from "../boot/page.js";
import { loadWords, t } from "../boot/words.js";
import { attempt } from "../parts/api.js";
import { button, waiting } from "../parts/controls.js";
import { confirmThen } from "../parts/overlays.js";
import { ask, hasKey } from "./key.js";

/** @typedef {{ stage: "closed" | "asking" | "connecting" | "open", address: string | null, problem: string | null }} Tunnel */

const WHILE_OPENING_MS = 400;
const OTHERWISE_MS = 4000;

/** There is one tunnel, whichever screen shows it. */
const watch = {
  /** @type {Tunnel | undefined} */
  tunnel: undefined,
  /** @type {Promise<unknown> | undefined} */
  words: undefined,
  running: false,
  timer: 0,
  requests: 0,
  addressChanged: () => {},
};

/** @param {string} [method] */
async function update(method) {
  const mine = ++watch.requests;
  clearTimeout(watch.timer);
  try {
    watch.words ??= loadWords("computer").catch((error) => {
      watch.words = undefined;
      throw error;
    });
    const [response] = await Promise.all([ask("tunnel", method), watch.words]);
    /** @type {Tunnel} */
    const tunnel = await response.json();
    if (mine !== watch.requests) return;
    const before = watch.tunnel;
    watch.tunnel = tunnel;
    if (before && before.address !== tunnel.address) watch.addressChanged();
    if (JSON.stringify(before) !== JSON.stringify(tunnel)) redraw();
  } finally {
    if (mine === watch.requests) {
      const opening = ["asking", "connecting"].includes(watch.tunnel?.stage ?? "");
      watch.timer = setTimeout(poll, opening ? WHILE_OPENING_MS : OTHERWISE_MS);
    }
  }
}

/** Goes on for as long as the control is on the screen. */
function poll() {
  watch.running = hasKey() && (!watch.tunnel || Boolean(document.querySelector(".invite-elsewhere")));
  if (watch.running) update().catch(() => hasKey() || redraw());
}

/** @param {string} text */
const withLinks = (text) =>
  text
    .split(/(https:\/\/github\.com\/[\w/]+)/)
    .map((part, index) =>
      index % 2 ? h("a", { href: part, target: "_blank", rel: "noreferrer" }, part) : part,
    );

/** @param {Tunnel} tunnel */
function controls({ stage, address, problem }) {
  const close = () => attempt(() => update("DELETE"));
  if (stage === "closed") {
    return [
      button(t("computer.invite"), () => attempt(() => update("POST")), { key: "invite", icon: "people" }),
      problem
        ? h("p.notice", { role: "alert" }, withLinks(problem))
        : h("p.quiet", t("computer.invite_help")),
    ];
  }
  if (stage === "open") {
    const stop = () => confirmThen(t("computer.stop_inviting"), t("computer.stop_inviting_help"), close);
    return [
      button(t("computer.stop_inviting"), stop, { key: "stop" }),
      h("p", { role: "status" }, t("computer.tunnel_open", { address: address ?? "" })),
    ];
  }
  // Progress takes the button's place, so that a second tap does not cancel the first.
  return [
    button(t("computer.invite"), () => {}, { key: "invite", icon: "people", disabled: true }),
    waiting(t(stage === "asking" ? "computer.tunnel_asking" : "computer.tunnel_connecting")),
    button(t("computer.cancel"), close, { key: "cancel", look: "plain" }),
  ];
}

/**
 * Nothing if this browser lacks the computer's key, or the server has a public address of its own.
 * @param {() => void} [addressChanged] called when guests' address changes, so that an invitation is made again
 */
export function inviteElsewhere(addressChanged = () => {}) {
  if (!hasKey()) return null;
  watch.addressChanged = addressChanged;
  if (!watch.running) {
    watch.running = true;
    update().catch(() => {});
  }
  const { tunnel } = watch;
  if (!tunnel) return null;
  const unneeded = tunnel.stage === "closed" && tunnel.address;
  return unneeded ? null : h("section.panel.stack.invite-elsewhere", controls(tunnel));
}
