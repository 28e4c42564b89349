// The page's end of the worker that runs the game. Whatever is asked before it has started waits for it.
import { asset } from "../boot/page.js";
import { tempo } from "../boot/settling.js";
import { language, t } from "../boot/words.js";
import { needsProgram } from "../parts/api.js";
import { root } from "./offline.js";

/** @import { Message, Refused } from "../protocol" */

/** @type {Worker | undefined} */
let worker;
let stopped = false;
let requests = 0;
/** Starts the worker, once its files are here. @type {(() => void) | undefined} */
let launch;
/** @type {unknown[][]} */
const early = [];
/** @type {Map<number, (reply: [boolean, string]) => void>} */
const waiters = new Map();
export const game = { hear: (/** @type {Message} */ _) => {} };

/** @param {unknown[]} message the name of one of the worker's jobs, and its arguments */
export function tell(...message) {
  if (!worker) launch?.();
  if (worker) worker.postMessage(message);
  else early.push(message);
}

/** Some refusals are worded for a server. @param {Refused} refused @returns {Refused} */
function reworded(refused) {
  const texts = /** @type {Record<string, string>} */ ({
    "pocket.needs_program": needsProgram(),
    not_saved: t("pocket.not_saved"),
    server_error: t("pocket.failed"),
  });
  return { ...refused, text: texts[refused.code] ?? refused.text };
}

/**
 * Unless it is `likelyNeeded`, the engine is started only when something is asked of it.
 * @param {import("./files.js").Release} release @param {(error: Error) => void} failed @param {boolean} likelyNeeded
 */
export function offerEngine(release, failed, likelyNeeded) {
  launch = () => startEngine(release, failed);
  if (likelyNeeded || early.length) launch();
}

/** @param {import("./files.js").Release} release @param {(error: Error) => void} failed */
function startEngine(release, failed) {
  if (stopped) return;
  worker = new Worker(asset("code/worker.js"), { type: "module" });
  worker.onerror = (event) => failed(new Error(event.message));
  worker.onmessage = ({ data }) => {
    if (data.started) performance.mark("engine started");
    else if (data.failure) failed(Object.assign(new Error(), data.failure));
    else if (data.reply) {
      waiters.get(data.id)?.(data.reply);
      waiters.delete(data.id);
    } else {
      const message = JSON.parse(data.message);
      game.hear(message.type === "refused" ? reworded(message) : message);
    }
  };
  for (const message of [["start", root, release, language, tempo], ...early.splice(0)])
    worker.postMessage(message);
  document.addEventListener("visibilitychange", () => document.hidden && tell("pause"));
}

export function stopEngine() {
  stopped = true;
  worker?.terminate();
}

/** @type {typeof import("../parts/api.js").carrier.fetch} */
export async function answer(path, { method, headers, body }) {
  const [id, bytes] = [++requests, await new Response(body).arrayBuffer()];
  tell("request", id, method, path, headers.Authorization?.split(" ")[1] ?? "", new Uint8Array(bytes));
  const [ok, text] = await new Promise((replied) => waiters.set(id, replied));
  return ok ? new Response(text) : new Response(JSON.stringify(reworded(JSON.parse(text))), { status: 400 });
}
