/** Tells the engine what happens around a game: going out of sight, other tabs, storage returning. */

import { now, timeOf } from "../../engine/now.ts";
import { today } from "../../lib/format.ts";
import { dialog } from "../dialog.ts";
import { route } from "../route.ts";
import { onChangeElsewhere } from "../tabs.ts";
import { unsaved } from "../unsaved.ts";
import { outOfSight, pause } from "./moves.ts";
import type { Play } from "./play.ts";
import { sharedState } from "./tabState.ts";

/** How often the date is looked at, and storage tried again while something is unsaved. */
const EVERY = 2000;

export function watchOver(play: Play): void {
  const refresh = () =>
    play.inTurn(() => play.act("play.refresh", { now: now(), shared: sharedState() }));
  onChangeElsewhere((id) => {
    // A daily board that is not started may have been played in another tab as another game.
    const ours = id === play.view.id || play.view.start !== null;
    if (ours && !document.hidden) refresh();
  });
  document.addEventListener("visibilitychange", (event) => {
    if (document.hidden) pause(play, timeOf(event));
    else refresh();
  });
  addEventListener("pagehide", (event) => pause(play, timeOf(event)));
  dialog.subscribe(() => outOfSight() && pause(play));
  route.subscribe(() => {
    if (outOfSight()) pause(play);
    refresh();
  });
  let day = today();
  setInterval(() => {
    if (day !== today()) refresh();
    day = today();
    const waiting = unsaved.value || play.view.restoring;
    if (waiting && !play.busy) play.inTurn(() => play.act("play.save", { now: now() }));
  }, EVERY);
}
