// Keeps the screen on. Plain HTTP has no Wake Lock, and there only a video with a sound track will do it.
import { recall } from "../boot/memory.js";
import { asset } from "../boot/page.js";

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;

/** @param {boolean} on */
export function stayAwake(on) {
  if (wanted === (on && !recall("may sleep", false))) return;
  wanted = !wanted;
  hold();
}

function hold() {
  if (navigator.wakeLock) {
    lock?.then((held) => held?.release());
    lock = wanted ? navigator.wakeLock.request().catch(() => undefined) : undefined;
  } else if (wanted) {
    video ??= Object.assign(document.createElement("video"), {
      src: asset("media/awake.mp4"),
      playsInline: true,
      // A looping video does not count as being watched.
      ontimeupdate: () => {
        if (video && video.currentTime > 2) video.currentTime = 0;
      },
    });
    video.play().catch(() => {});
  } else video?.pause();
}

// A hidden page loses its lock, and after a reload a video can be started only by a tap.
document.addEventListener("visibilitychange", () => wanted && !document.hidden && hold());
addEventListener("pointerup", () => wanted && video?.paused && hold());
