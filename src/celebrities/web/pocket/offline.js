// Keeping the site for when there is no signal. The kept page names its version's files, and is stored only once
// they all are, so a version is there whole or not at all.
import { redraw, start } from "../boot/page.js";
import { language } from "../boot/words.js";
import { download, openCache } from "./files.js";

/** @import { Release } from "./files.js" */

const AT_ONCE = 6;
const RETRY_MS = 15_000;
const CLAIM_WAIT_MS = 1000;

export const root = new URL(".", location.href).href;
const own = start.pocket?.release ?? "";
/** Where a newer version's list waits, once all its files are kept. */
const NEXT = `${root}next-release`;

export const keeping = {
  stage: /** @type {"checking" | "downloading" | "interrupted" | "refused" | "ready"} */ ("checking"),
  share: 0,
};

/** @param {Partial<typeof keeping>} changes */
function report(changes) {
  Object.assign(keeping, changes);
  redraw();
}

/** @param {string} path @param {RequestInit} [options] @returns {Promise<Release>} */
const fetchRelease = async (path, options) => (await fetch(root + path, options)).json();

/** @param {Cache} cache */
const keptIn = async (cache) => new Set((await cache.keys()).map(({ url }) => url.slice(root.length)));

/** @param {Cache} cache @param {Release} release @param {string[]} languages @param {(share: number) => void} [progress] */
async function keep(cache, release, languages, progress) {
  const kept = await keptIn(cache);
  const files = [...languages.flatMap((code) => release.languages[code] ?? []), ...release.files];
  const missing = files.filter(({ path }) => !kept.has(path));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const arrived = (/** @type {number} */ bytes) => {
    done += bytes;
    progress?.(done / total);
  };
  const work = async () => {
    for (let file = missing.shift(); file; file = missing.shift())
      await cache.put(root + file.path, await download(root, file, arrived));
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  if (!kept.has(release.path)) await cache.put(root + release.path, new Response(JSON.stringify(release)));
}

/** @param {Cache} cache @param {Release} release */
const openWith = (cache, { page }) =>
  cache.put(root, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));

/** Switches to a newer version that is waiting, and says whether there was one. Call it only between games. */
export async function takeNewVersion() {
  try {
    const cache = await openCache(root);
    /** @type {Release | undefined} */
    const next = await (await cache.match(NEXT))?.json();
    if (next) await openWith(cache, next);
    return Boolean(next && (await cache.delete(NEXT)) && next.path !== own);
  } catch {
    return false;
  }
}

/** Downloads a newer version beside this one, and drops any older. @param {Cache} cache @param {Release} release */
async function lookForNewVersion(cache, release) {
  const [latest, kept] = await Promise.all([
    fetchRelease("release.json", { cache: "no-store" }),
    keptIn(cache),
  ]);
  const languages = Object.keys(release.languages).filter((code) => kept.has(release.languages[code].path));
  if (latest.path === own) await cache.delete(NEXT);
  else {
    await keep(cache, latest, languages);
    await cache.put(NEXT, new Response(JSON.stringify(latest)));
  }
  const files = [release, latest].flatMap((one) => [one, ...one.files, ...Object.values(one.languages)]);
  const wanted = new Set([root, NEXT, ...files.map(({ path }) => root + path)]);
  for (const path of kept) if (!wanted.has(root + path)) await cache.delete(root + path);
}

async function serveFromCache() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) return;
  const claimed = new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  await serviceWorker.register(`${root}service-worker.js`);
  await serviceWorker.ready;
  // A forced reload is never claimed, and then this visit uses the network.
  await Promise.race([claimed, new Promise((done) => setTimeout(done, CLAIM_WAIT_MS))]);
}

/** @param {Release} release */
async function keepThisVersion(release) {
  const cache = navigator.serviceWorker && (await openCache(root).catch(() => undefined));
  if (!cache) return report({ stage: "refused" });
  try {
    await keep(cache, release, [language], (share) => report({ stage: "downloading", share }));
    await openWith(cache, release);
    await serveFromCache();
  } catch (error) {
    if (["QuotaExceededError", "SecurityError"].includes(/** @type {Error} */ (error).name))
      return report({ stage: "refused" });
    // With only this language missing, games in the others can still be played.
    if (await cache.match(root + release.path)) return report({ stage: "interrupted" });
    throw error;
  }
  report({ stage: "ready" });
  lookForNewVersion(cache, release).catch(() => {}); // With no signal, it is tried at the next visit.
}

/** Resolves once the engine can start, and keeps trying until then. @returns {Promise<Release>} */
export async function keepOffline() {
  for (;;) {
    try {
      const release = await fetchRelease(own);
      await keepThisVersion(release);
      return release;
    } catch {
      report({ stage: "interrupted" });
      await new Promise((retry) => {
        addEventListener("online", retry, { once: true });
        setTimeout(retry, RETRY_MS);
      });
    }
  }
}
