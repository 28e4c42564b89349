// One tab at a time runs the engine, since two would each keep a clock for the same game.
const LOCK = "celebrities";
/** The page before this one, in the same tab, may take a moment to let go. */
const PATIENCE_MS = 1500;

/**
 * Resolves if this is the only tab. If not, or once another takes over, `shutOut` is told how to take it back.
 * @param {(takeOver: () => void) => void} shutOut
 * @returns {Promise<void>}
 */
export function beOnlyTab(shutOut) {
  const takeOver = () => navigator.locks.request(LOCK, { steal: true }, () => location.reload());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return new Promise((held) => {
    const hold = () => {
      held();
      return new Promise((left) => addEventListener("pagehide", left));
    };
    navigator.locks.request(LOCK, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold).catch((error) => {
      // A browser that refuses storage refuses locks too, which the engine will find and explain.
      if (error.name === "SecurityError") held();
      else shutOut(takeOver);
    });
  });
}
