// The right to run this computer's server, which the browser that the program opens gets from a one-time key.
import { recall, remember } from "../boot/memory.js";
import { fetchJson, Refusal, request } from "../parts/api.js";

export const hasKey = () => Boolean(recall("computer", ""));

/** Takes the key out of the address bar, and swaps it for a token. A used key leaves an earlier token alone. */
export async function useKey() {
  const key = location.hash.slice(1);
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  try {
    remember("computer", (await fetchJson("computer/tokens", { body: { key } })).token);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A token ends with its server, and is then forgotten. @param {string} path @param {string} [method] */
export async function ask(path, method) {
  const token = recall("computer", "");
  try {
    return await request(`computer/${path}`, { token, method });
  } catch (error) {
    const stale = error instanceof Refusal && error.code === "only_computer";
    if (stale && token === recall("computer", "")) remember("computer", null);
    throw error;
  }
}
