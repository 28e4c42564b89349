// Runs in the guest's page, ahead of the client, for browser.py. Times are the page's own.
(() => {
  let touchedAt = 0;
  addEventListener(
    "pointerup",
    (event) => {
      touchedAt = event.timeStamp;
    },
    true,
  );

  /** Resolves to when the first frame in which `shows()` holds was begun, and when it was painted. */
  const painted = (shows) =>
    new Promise((resolve) => {
      const afterFrame = new MessageChannel();
      afterFrame.port1.onmessage = ({ data }) => resolve([data, performance.now()]);
      const observer = new MutationObserver(() => {
        if (!shows()) return;
        observer.disconnect();
        requestAnimationFrame(() => afterFrame.port2.postMessage(performance.now()));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
      setTimeout(() => observer.disconnect() ?? resolve([NaN, NaN]), 20_000);
    });

  /** The gaps between frames, in the half second after any animation starts. */
  const frames = [];
  let watchUntil = 0;
  addEventListener("animationstart", async () => {
    const watching = watchUntil;
    watchUntil = performance.now() + 500;
    if (watching) return;
    for (let last = await new Promise(requestAnimationFrame); last < watchUntil; last += frames.at(-1)) {
      frames.push((await new Promise(requestAnimationFrame)) - last);
    }
    watchUntil = 0;
  });

  window.stopwatch = {
    frames,
    nameField: painted(() =>
      [...document.querySelectorAll("label")].some(
        (label) => label.control && /Your name/.test(label.textContent),
      ),
    ),
    lobby: painted(() => document.body?.textContent.includes("You’re in!")),
    card: painted(() => document.querySelector(".in-hand .name")),
    /** Types and presses Enter as soon as the field is painted, which no finger could better. */
    async joinAtOnce(name) {
      await this.nameField;
      const field = document.querySelector("input");
      if (!field) return;
      field.value = name;
      field.dispatchEvent(new Event("input"));
      field.form.requestSubmit();
    },
    /** Times from the next touch until the page has a new match for the pattern. */
    arm(pattern) {
      const match = () => document.body.textContent.match(pattern)?.[0];
      const before = match();
      this.lap = painted(() => match() && match() !== before).then(([, at]) => at - touchedAt);
    },
  };
})();
