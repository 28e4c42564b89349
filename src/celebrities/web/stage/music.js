// A quiet tune for the waits. It stops for a turn, when people need to hear each other.
import { recall } from "../boot/memory.js";
import { playNotes } from "../parts/sound.js";

const BAR_SECONDS = 2.4;
/** Each bar's bass note, and the chord that is picked over it. */
const BARS = [
  [-12, 4, 7, 11, 14],
  [-15, 0, 4, 7, 12],
  [-19, 0, 5, 9, 12],
  [-17, 2, 5, 7, 11],
  [-12, 4, 7, 12, 16],
  [-20, 2, 7, 11, 14],
  [-19, 4, 5, 9, 12],
  [-17, 2, 7, 9, 14],
];
/** Which of the chord's notes falls on each eighth. */
const PICKING = [0, 2, 1, 3, null, 2, 1, null];
let timer = 0;
let bar = 0;

function playBar() {
  if (recall("no music", false) || document.hidden) return;
  const [bass, ...chord] = BARS[bar++ % BARS.length];
  const eighth = BAR_SECONDS / PICKING.length;
  playNotes("sine", `${bass}@0:${BAR_SECONDS / 2} ${bass + 7}@${BAR_SECONDS / 2}:${BAR_SECONDS / 3}`, 0.06);
  playNotes(
    "triangle",
    PICKING.flatMap((note, step) => (note === null ? [] : `${chord[note]}@${step * eighth}:.5`)).join(" "),
    0.025,
  );
}

/** @param {boolean} on */
export function playMusic(on) {
  if (on) timer ||= setInterval(playBar, BAR_SECONDS * 1000);
  else {
    clearInterval(timer);
    timer = 0;
  }
}
