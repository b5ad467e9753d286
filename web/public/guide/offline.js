// A visit to the guide alone is enough to read it and play offline: it starts the game's cache.
addEventListener("load", () => navigator.serviceWorker?.register("../sw.js").catch(() => {}));
