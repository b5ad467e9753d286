// Put into every page of a benchmark. Times are on the page's own clock, from its navigation.
window.stopwatch = {
  input: 0,

  /** When the frame that first shows a match for `selector` has been drawn. */
  until: (selector) =>
    new Promise((resolve, reject) => {
      setTimeout(reject, 60_000, new Error(`Nothing came to match ${selector}`));
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        });
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    }),
};

for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, (event) => Object.assign(stopwatch, { input: event.timeStamp }), true);
}
