/** What the player does in a game: moves, pauses, hints and odds. */

import { isKind } from "../../contract/errors.ts";
import { gestureOf, type Input, type Mode } from "../../contract/gestures.ts";
import type { Answer } from "../../contract/types.ts";
import { call, engine, progress } from "../../engine/client.ts";
import { now } from "../../engine/now.ts";
import { dialog } from "../dialog.ts";
import { announce, announceWords, notice } from "../messages.ts";
import { route, showsGame } from "../route.ts";
import { celebrate } from "./ending.ts";
import { notes } from "./notes.ts";
import type { Play } from "./play.ts";
import { isFinished, pausedAt } from "./state.ts";
import { refuse } from "./stock.ts";
import { tellTabs } from "./tabs.ts";

export function press(play: Play, input: Input, tile: number, timeStamp: number): void {
  const { view: pressed, mode, waiting } = play.state.value;
  const gesture = gestureOf(input, mode);
  // While the first tap waits for its answer, an impatient second one would be a blind guess.
  const slow = engine.value !== "ready" || progress.value.deal !== undefined;
  if (isFinished(pressed) || (waiting !== null && slow)) return;
  if (pressed.status === "ready" && gesture === "dig") play.state.update({ waiting: tile });

  play.inTurn(async () => {
    const { view } = play;
    try {
      // A tap on a stand-in, or on a board that is being replaced, means nothing on another.
      const alike = view.rows === pressed.rows && view.columns === pressed.columns;
      const meant = view.id === pressed.id || (alike && view.status === "ready");
      if (!meant || isFinished(view)) return;
      const answer = await call("play.move", { now: now(timeStamp), gesture, tile }, "deal");
      // With no wait between them, the faces and the move that changed them are drawn together.
      play.show(answer);
      if (answer.view.id === view.id && !answer.view.elsewhere) await afterMove(play, answer, tile);
    } catch (error) {
      play.state.update({ spotlight: { tiles: [], focus: true } });
      if (!isKind(error, "DealError")) throw error;
      refuse(play, error);
    } finally {
      if (play.state.value.waiting === tile) play.state.update({ waiting: null });
    }
  }, "That move was not made");
}

export function setMode(play: Play, mode: Mode): void {
  play.state.update({ mode });
  play.noteLive();
}

/** Covers the board at once, without waiting for the engine. */
export function pause(play: Play, at = performance.now()): void {
  if (!play.running) return;
  play.pausing = at;
  play.state.update({ view: pausedAt(play.view, at) });
  play.noteLive();
  announce("Paused.");
  play.inTurn(() =>
    play.act("play.pause", { now: now(at) }).finally(() => {
      play.pausing = null;
    }),
  );
}

export function resume(play: Play): void {
  play.inTurn(async () => {
    const { view } = await play.act("play.resume", { now: now(), notes: notes() });
    tellTabs(view.id);
    if (view.paused || isFinished(view)) return;
    play.state.update({ spotlight: { tiles: [], focus: true } });
    announce("Resumed.");
    if (outOfSight()) pause(play);
    else await refreshOdds(play);
  });
}

export function hint(play: Play, { timeStamp }: Event): void {
  if (play.view.paused) {
    resume(play);
    return;
  }
  play.inTurn(async () => {
    const { hint, view } = await play.act("play.hint", { now: now(timeStamp) });
    if (!hint) return;
    tellTabs(view.id);
    dropNotice();
    play.state.update({ hint, spotlight: null });
    announceWords(hint);
  }, "There is no hint");
}

export function showOdds(play: Play, show: boolean): void {
  play.state.update({ showOdds: show, odds: null });
  announce(show ? "Odds are shown. This game is not ranked." : "Odds are hidden.");
  if (play.view.paused) resume(play);
  else play.inTurn(() => refreshOdds(play));
}

export function outOfSight(): boolean {
  return document.hidden || !showsGame(route.value) || dialog.value !== null;
}

/** An answer may come once the player is on another screen, whose notice is not the game's. */
function dropNotice(): void {
  if (notice.value && showsGame(route.value)) notice.set(null);
}

async function afterMove(play: Play, answer: Answer, tile: number): Promise<void> {
  const { view, hint } = play.state.value;
  dropNotice();
  const move = { tile, changed: answer.view.changed };
  // Flagging within a hint's picture leaves it up. After any other move only its ticks stay.
  const stands = move.changed?.every(
    (at) => hint?.area.includes(at) && "HF".includes(view.faces.charAt(at)),
  );
  play.state.update({ move, waiting: null, hint: stands ? hint : null });
  if (isFinished(view)) {
    const hit = view.faces.indexOf("X");
    play.state.update({
      odds: null,
      spotlight: { tiles: [hit < 0 ? tile : hit], keepCursor: true },
    });
    celebrate(play, answer.report);
  } else {
    await play.act("play.settle", { now: now() });
    if (outOfSight()) pause(play);
    else await refreshOdds(play);
  }
  tellTabs(view.id);
}

async function refreshOdds(play: Play): Promise<void> {
  if (!play.state.value.showOdds) return;
  const { odds = null } = await play.act("play.odds", { now: now() });
  if (play.state.value.showOdds) play.state.update({ odds });
}
