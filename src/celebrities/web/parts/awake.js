// Keeps the screen on. Plain HTTP has no Wake Lock, and there only a video with a sound track will do it.
import { recall } from "../boot/memory.js";
import { asset } from "../boot/page.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;

/** Call it with `true` from a tap. @param {boolean} wanted */
export function stayAwake(wanted) {
  const on = wanted && !recall("may sleep", false);
  if (navigator.wakeLock) {
    lock?.then((held) => held?.release());
    lock = on ? navigator.wakeLock.request().catch(() => undefined) : undefined;
  } else if (on) {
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
