import { recall } from "./memory.js";
import { asset, start } from "./page.js";

if (start.pocket) {
  const { words } = start.pocket;
  const wanted = [recall("language", ""), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  document.documentElement.lang = wanted.find((code) => code in words) ?? "en";
  Object.assign(start.words, words[document.documentElement.lang]);
}

export const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);

/** @param {string[]} sections */
export async function loadWords(...sections) {
  const response = await fetch(asset(`words/${language}/${start.pocket ? "all" : sections.join("+")}.json`));
  Object.assign(start.words, await response.json());
}

/** What there is to choose from. It arrives with the words for the rules. @returns {import("../protocol").Lists} */
export const lists = () => start.words.lists;

/** A name written right to left would otherwise pull the words around it out of order. @param {string | number} text */
const isolated = (text) => (/[\u0590-\u08ff]/.test(`${text}`) ? `\u2068${text}\u2069` : `${text}`);

/** @param {string} key */
export const knows = (key) => key in start.words;

/** @param {string} key @param {Record<string, string | number>} [params] @returns {string} */
export function t(key, params = {}) {
  const entry = start.words[key];
  if (!entry) throw new Error(`No words for ${key}`);
  const text =
    typeof entry === "string" ? entry : (entry[plurals.select(Number(params.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (/** @type {string} */ _, /** @type {string} */ name) =>
    isolated(params[name]),
  );
}

/** "Ines, Milo and Yara". @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(language).format(names.map(isolated));
