// The host's screens are a download that guests never need. It starts as soon as a device becomes the host.
import { preload, redraw } from "../boot/page.js";
import { loadWords } from "../boot/words.js";
import { is } from "./session.js";

const RETRY_MS = 2000;
/** @type {typeof import("../host/index.js") | undefined} */
let tools;
let asked = false;

const reloadIfReachable = () =>
  fetch("/healthz").then(
    ({ ok }) => ok && location.reload(),
    () => {},
  );

export function hostTools() {
  if (!is("host")) return undefined;
  if (!asked) {
    asked = true;
    preload("host", "shelf");
    Promise.all([import("../host/index.js"), loadWords("host", "tools", "refusal")]).then(
      ([loaded]) => {
        tools = loaded;
        redraw();
      },
      // A browser remembers a module that failed to load until the page is loaded again.
      () => setInterval(reloadIfReachable, RETRY_MS),
    );
  }
  return tools;
}
