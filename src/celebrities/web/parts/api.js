import { redraw, start } from "../boot/page.js";
import { language, t } from "../boot/words.js";
import { toast } from "./overlays.js";

/** The server said no, in the player's language. */
export class Refusal extends Error {
  /** @param {{ code: string, text: string }} refused */
  constructor(refused) {
    super(refused.text);
    this.code = refused.code;
    /** Asking again will not help. */
    this.isFinal = ["no_such_game", "corrupt_game", "newer_format", "no_record"].includes(refused.code);
  }
}

/** What answers requests. The pocket edition puts its worker in the server's place. */
export const carrier = {
  /** @type {(path: string, options: RequestInit & { headers: Record<string, string> }) => Promise<Response>} */
  fetch: (path, options) => fetch(`/api/${path}`, options),
};

/** In the pocket edition: what it lacks, and how to get it. */
export const needsProgram = () =>
  t("pocket.needs_program", { link: new URL(start.pocket?.program ?? "", location.href).href });

/**
 * POSTs when there is a body. Throws Refusal, or whatever `fetch` throws.
 * @param {string} path
 * @param {{ token?: string, body?: object, method?: string, signal?: AbortSignal }} [options]
 */
export async function request(path, { token, body, method, signal } = {}) {
  const response = await carrier.fetch(path, {
    method: method ?? (body ? "POST" : "GET"),
    headers: { "Accept-Language": language, ...(token && { Authorization: `Bearer ${token}` }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

/** @param {Parameters<typeof request>} args */
export const fetchJson = async (...args) => (await request(...args)).json();

/** @param {unknown} error */
export const explain = (error) => (error instanceof Refusal ? error.message : t("play.unreachable"));

/** Runs something that a tap asked for, and tells the player if it fails. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toast(explain(error));
  }
  redraw();
}

/** @param {string} name @param {Blob} blob */
export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name @param {Parameters<typeof request>} args */
export const download = (name, ...args) =>
  attempt(async () => saveFile(name, await (await request(...args)).blob()));

/**
 * For screens that show the answer to a request: gives the latest answer, and asks again when `key` changes.
 * @template T
 * @returns {(key: string, ask: () => Promise<T>) => T | undefined}
 */
export function latest() {
  let asked = "";
  /** @type {T | undefined} */
  let answer;
  return (key, ask) => {
    if (key !== asked) {
      asked = key;
      ask().then(
        (found) => {
          if (asked === key) answer = found;
          redraw();
        },
        () =>
          setTimeout(() => {
            if (asked === key) asked = "";
            redraw();
          }, 2000),
      );
    }
    return answer;
  };
}

/** `randomUUID` is missing on plain HTTP. @param {number} bytes */
export const randomText = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
