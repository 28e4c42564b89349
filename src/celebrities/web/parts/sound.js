import { recall } from "../boot/memory.js";
import { afterPaint } from "../boot/page.js";

/** Each note is `pitch@start:length`, in semitones above middle C and in seconds. @type {Record<string, [OscillatorType, string]>} */
const SOUNDS = {
  start: ["triangle", "7@0:.1 12@.09:.1 19@.18:.3"],
  won: ["triangle", "21@0:.08 28@.07:.3 33@.07:.2"],
  pass: ["sine", "7@0:.08 2@.07:.12"],
  tick: ["sine", "24@0:.05 -12@0:.15"],
  buzzer: ["sawtooth", "-9@0:.8 -8@0:.8 -21@0:.8"],
  arrival: ["sine", "12@0:.07 19@.06:.2"],
  reveal: ["triangle", "0@0:.12 4@.1:.12 7@.2:.12 12@.3:.5 16@.3:.5"],
  lead: ["square", "7@0:.08 7@.1:.08 12@.2:.35 16@.2:.35"],
  roll: [
    "triangle",
    Array.from({ length: 36 }, (_, step) => `${Math.floor(step / 3) - 12}@${step / 13}:.07`).join(" "),
  ],
  winner: ["triangle", "12@0:.15 16@.14:.15 19@.28:.15 24@.42:.25 19@.66:.15 24@.8:.9 16@.8:.9 0@.8:.9"],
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

/** An iPhone on silent plays only "playback", which stops its music, so few devices ask. @param {boolean} must */
export function mustBeHeard(must) {
  const session = /** @type {{ audioSession?: { type: string } }} */ (navigator).audioSession;
  const type = must && !recall("muted", false) ? "playback" : "auto";
  if (session && session.type !== type) session.type = type;
}

/** @param {string} name */
export const play = (name) =>
  afterPaint(() => {
    if (name === "buzzer" && !recall("muted", false)) navigator.vibrate?.(500);
    playNotes(...SOUNDS[name]);
  });

/** @param {OscillatorType} type @param {string} notes */
export function playNotes(type, notes, loudness = type === "square" ? 0.1 : 0.25) {
  if (!audio || recall("muted", false)) return;
  for (const note of notes.split(" ")) {
    const [pitch, after, lasts] = note.split(/[@:]/).map(Number);
    const at = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type, frequency: 261.63 * 2 ** (pitch / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(loudness / 15, at + lasts);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + lasts);
  }
}
