// Loads the page again when a part of it could not be fetched, as when a crowd arrives through a small proxy.
// Only that will do, since a browser remembers a module that failed. It loses nothing: names, seats and
// unanswered taps are saved. This script is inside the page, so it runs even if nothing else arrives.
import { recall, remember } from "./memory.js";

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 2000;
/** A file that never arrives must not keep the page reloading under a player's fingers. */
const MOST_RELOADS_A_MINUTE = 5;

let trying = false;

async function retry() {
  if (trying) return;
  trying = true;
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    // At random, so that those who failed together do not come back together.
    await new Promise((done) => setTimeout(done, wait * (1 + Math.random())));
    const lately = recall("reloads", /** @type {number[]} */ ([])).filter(
      (at) => Math.abs(Date.now() - at) < 60_000,
    );
    if (lately.length >= MOST_RELOADS_A_MINUTE) continue;
    // Reloading with no network would leave the browser's own error page.
    const answer = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
    if (answer && answer.status < 500 && answer.status !== 429) {
      remember("reloads", [...lately, Date.now()]);
      return location.reload();
    }
  }
}

addEventListener("notloaded", retry);
addEventListener(
  "error",
  ({ target }) => target instanceof Element && target.matches("script, [rel=stylesheet]") && retry(),
  true,
);
