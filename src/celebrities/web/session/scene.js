// What lasts only as long as the present deal, turn or review, and how far a show has got within it.
import { recall, remember } from "../boot/memory.js";
import { redraw } from "../boot/page.js";
import { tempo } from "../boot/settling.js";
import { code, table } from "./session.js";

/** State that starts afresh whenever the game moves on. @template T @param {() => T} fresh @returns {() => T} */
export function perScene(fresh) {
  /** @type {{ scene: string, value: T } | undefined} */
  let held;
  return () => {
    if (held?.scene !== table.scene) held = { scene: table.scene, value: fresh() };
    return held.value;
  };
}

/** Kept in storage, so that a reload lands where the show was. */
const show = perScene(() => {
  const now = { scene: `${code} ${table.scene}`, began: Date.now() };
  const stored = recall("show", now);
  remember("show", stored.scene === now.scene ? stored : now);
  return recall("show", now);
});
let timer = 0;

/** The beat that a show is on, from 0. It is their number once the show is over. @param {number[]} seconds of each */
export function beat(...seconds) {
  let leftMs = show().began - Date.now();
  for (const [index, length] of seconds.entries()) {
    leftMs += length * 1000 * tempo;
    if (leftMs <= 0) continue;
    clearTimeout(timer);
    timer = setTimeout(redraw, leftMs + 5);
    return index;
  }
  return seconds.length;
}

export function skipShow() {
  remember("show", Object.assign(show(), { began: 0 }));
  redraw();
}
