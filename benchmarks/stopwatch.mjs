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
    new Promise((resolve, reject) => {
      const afterFrame = new MessageChannel();
      afterFrame.port1.onmessage = ({ data }) => resolve([data, performance.now()]);
      const observer = new MutationObserver(() => {
        if (!shows()) return;
        observer.disconnect();
        requestAnimationFrame(() => afterFrame.port2.postMessage(performance.now()));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
      setTimeout(() => reject(new Error(`never painted: ${shows}`)), 20_000);
    });

  window.stopwatch = {
    nameField: painted(() =>
      [...document.querySelectorAll("label")].some(
        (label) => label.control && /Your name/.test(label.textContent),
      ),
    ),
    /** Times from the next touch until the page has a new match for the pattern. */
    arm(pattern) {
      const match = () => document.body.textContent.match(pattern)?.[0];
      const before = match();
      this.lap = painted(() => match() && match() !== before).then(([, at]) => at - touchedAt);
    },
  };
})();
