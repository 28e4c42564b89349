// What this device keeps of its games with a computer partner: the level, the best scores and the daily streak.
import { recall, remember } from "../boot/memory.js";
import { lists } from "../boot/words.js";
import { playedCards } from "../parts/played.js";

/**
 * @import { PlaySolo, SoloScore } from "../protocol"
 * @typedef {NonNullable<PlaySolo["pack"]>} Pack
 * @typedef {{ score: number, stars: number, game: string }} Best
 * @typedef {{ day: string, streak: number }} Daily
 */

const STARS_TO_GO_UP = 2;

export const progress = () =>
  recall("solo", {
    level: 1,
    pack: /** @type {Pack} */ ("names"),
    counted: "",
    best: /** @type {Record<string, Best>} */ ({}),
    daily: /** @type {Record<string, Daily>} */ ({}),
  });

/** @param {Partial<ReturnType<typeof progress>>} changes */
export const choose = (changes) => remember("solo", { ...progress(), ...changes });

/** By the calendar where the player is. @param {number} daysAgo */
export function dayOf(daysAgo = 0, from = new Date()) {
  return new Date(Date.UTC(from.getFullYear(), from.getMonth(), from.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}

export const nextGame = () => ({ level: progress().level, pack: progress().pack, played: playedCards() });
export const dailyGame = () => ({ day: dayOf() });

/** @param {string} language @param {string} pack @param {number | string} level a number, or the date of a daily deck */
export const bestOf = (language, pack, level) => progress().best[`${language} ${pack} ${level}`];

/** @param {string} language */
export function streak(language) {
  const daily = progress().daily[language];
  return daily && daily.day >= dayOf(1) ? daily.streak : 0;
}

/** Counts a game once, however often its ending is shown. @param {string} game @param {SoloScore} result @param {string} language @param {string} pack */
export function count(game, { level, day, score, stars }, language, pack) {
  const { counted, best, daily } = progress();
  if (counted === game) return;
  const key = `${language} ${pack} ${day || level}`;
  // A day's deck counts the first time, since after that its player knows the cards.
  if (!best[key] || (!day && score > best[key].score)) best[key] = { score, stars, game };
  const last = daily[language];
  if (day && score && (!last || last.day < day)) {
    const continues = last?.day === dayOf(1, new Date(`${day}T12:00`));
    daily[language] = { day, streak: continues ? last.streak + 1 : 1 };
  }
  const goesUp = !day && stars >= STARS_TO_GO_UP && level < lists().limits.levels;
  choose({ counted: game, best, daily, ...(goesUp && { level: level + 1 }) });
}
