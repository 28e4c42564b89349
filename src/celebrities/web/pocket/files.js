// The site's files, checked and kept in the browser's cache. Both the page and the worker use this.

/**
 * @typedef {{ path: string, type: string, size: number, sha256: string }} File
 * @typedef {object} Release One version of the site. A path's contents never change, so versions share a cache.
 * @property {string} path where this list is
 * @property {string} page
 * @property {File[]} files
 * @property {Record<string, File>} languages
 * @property {string} runtime Pyodide's folder
 * @property {File} library Python's own
 * @property {File} engine
 */

/** `service-worker.js` uses the same name. @param {string} root the site's address */
export const openCache = (root) => caches.open(`celebrities ${root}`);

/** Throws unless it arrives whole. @param {string} root @param {File} file @param {(bytes: number) => void} [arrived] */
export async function download(root, file, arrived) {
  const response = await fetch(root + file.path, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${file.path}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    arrived?.(part.value.length);
  }
  const bytes = await new Blob(chunks).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== file.sha256) throw new Error(`${file.path} is damaged`);
  return new Response(bytes, { headers: { "Content-Type": file.type } });
}

/** From the cache, or else downloaded and kept if there is room. @param {string} root @param {File} file */
export async function obtain(root, file) {
  const cache = await Promise.resolve(root)
    .then(openCache)
    .catch(() => undefined);
  const kept = await cache?.match(root + file.path);
  if (kept) return kept;
  const response = await download(root, file);
  await cache?.put(root + file.path, response.clone()).catch(() => {});
  return response;
}
