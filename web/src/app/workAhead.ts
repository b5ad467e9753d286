/** What is downloaded and compiled before the player needs it, without holding the player up. */

import { ask, call, engine } from "../engine/client.ts";
import { Store } from "../lib/store.ts";
import { dialog } from "../state/dialog.ts";
import { followHistory } from "../state/history.ts";
import type { Play } from "../state/play/play.ts";
import { reviewWhilePlaying } from "../state/play/result.ts";
import { route, showsGame } from "../state/route.ts";
import { askToKeep } from "../state/storage.ts";
import { loadScreens } from "./App.tsx";
import { cacheForOffline } from "./releases.ts";

/** How long the first move has the machine to itself, if the player does not make it. */
const QUIET = 3000;

/** How long the first move has the processor to itself, to be drawn. */
const FIRST_DRAWING = 400;

const downloaded = new Store(false);

export const hasAllParts = () => downloaded.value;

export function workAhead(play: Play): void {
  const ignore = () => {};
  play.inTurn(async () => void call("play.warm_up", {}, "warmUp").catch(ignore));
  // A press comes some 50 ms before its move, which is time enough for a job's step to end.
  addEventListener(
    "pointerdown",
    () => ask(async (api) => api.holdBackground()).catch(ignore),
    true,
  );

  const afterFirstMove = new Promise((resolve) => {
    play.state.subscribe(({ view }) => {
      if (view.id && view.status !== "ready") setTimeout(resolve, FIRST_DRAWING);
    });
    engine.subscribe((state) => state === "ready" && setTimeout(resolve, QUIET));
  });
  const leavingGame = new Promise((resolve) => {
    const look = () => (dialog.value?.name === "menu" || !showsGame(route.value)) && resolve(null);
    for (const store of [engine, dialog, route]) store.subscribe(look);
  });
  Promise.race([afterFirstMove, leavingGame]).then(() => {
    askToKeep();
    followHistory(play);
    const downloads = [() => ask((api) => api.loadRest()), loadScreens];
    untilDownloaded(cacheForOffline);
    Promise.all(downloads.map(untilDownloaded)).then(() => downloaded.set(true));
  });
  dialog
    .when((shown) => shown?.name === "menu")
    .then(() => call("stats.preload", {}, "preloadStats").catch(ignore));
  Promise.all([afterFirstMove, downloaded.when(Boolean)])
    .then(() => call("preload.load", {}, "preload"))
    .then(() => reviewWhilePlaying(play), ignore);
}

/** Tries again each time that the network is back, which may be before a try is known to fail. */
async function untilDownloaded(download: () => Promise<unknown>): Promise<void> {
  const online = new Promise((back) => addEventListener("online", back, { once: true }));
  await download().catch(() => online.then(() => untilDownloaded(download)));
}
