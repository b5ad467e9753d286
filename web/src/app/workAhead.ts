/** What is downloaded and compiled before the player needs it, without holding the player up. */

import { ask, call, engine } from "../engine/client.ts";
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

let downloaded = false;

export const hasAllParts = () => downloaded;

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
    downloadRest();
    addEventListener("online", downloadRest);
  });
  afterFirstMove
    .then(() => call("preload.load", {}, "preload"))
    .then(() => reviewWhilePlaying(play), ignore);
}

async function downloadRest(): Promise<void> {
  cacheForOffline();
  const parts = await Promise.allSettled([ask((api) => api.loadRest()), loadScreens()]);
  downloaded = parts.every(({ status }) => status === "fulfilled");
}
