import { recall } from "../boot/memory.js";
import { afterPaint } from "../boot/page.js";

/** Notes as [hertz, starts at, lasts], in seconds. @type {Record<string, [OscillatorType, number[][]]>} */
const SOUNDS = {
  start: [
    "triangle",
    [
      [523, 0, 0.1],
      [784, 0.1, 0.2],
    ],
  ],
  won: [
    "triangle",
    [
      [880, 0, 0.08],
      [1319, 0.07, 0.22],
    ],
  ],
  pass: [
    "sine",
    [
      [392, 0, 0.08],
      [294, 0.07, 0.12],
    ],
  ],
  tick: ["sine", [[1047, 0, 0.05]]],
  buzzer: [
    "sawtooth",
    [
      [156, 0, 0.8],
      [165, 0, 0.8],
    ],
  ],
  winner: [
    "triangle",
    [
      [523, 0, 0.15],
      [659, 0.14, 0.15],
      [784, 0.28, 0.15],
      [1047, 0.42, 0.7],
      [659, 0.42, 0.7],
    ],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a tap, and take it away again when a phone sleeps.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (recall("muted", false)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** @param {string} name */
export const play = (name) => afterPaint(() => sound(name));

/** @param {string} name */
function sound(name) {
  if (!audio || recall("muted", false)) return;
  if (name === "buzzer") navigator.vibrate?.(500);
  const [type, notes] = SOUNDS[name];
  for (const [frequency, after, lasts] of notes) {
    const at = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, at).exponentialRampToValueAtTime(0.02, at + lasts);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + lasts);
  }
}
