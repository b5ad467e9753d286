/** What the player does in a game: moves, pauses, hints and odds. */

import { isOpen } from "../../board/geometry.ts";
import { isKind } from "../../contract/errors.ts";
import { gestureOf, type Press } from "../../contract/gestures.ts";
import { ask, engine, progress } from "../../engine/client.ts";
import { randomHex } from "../../lib/hex.ts";
import type { GameVerbs } from "../../worker/verbs.ts";
import { announce, announceWords, notice, notify } from "../messages.ts";
import { route, showsGame } from "../route.ts";
import { effectOf } from "./effect.ts";
import { replace, seat } from "./games.ts";
import { type Mode, playedTimes } from "./live.ts";
import { inTurn } from "./queue.ts";
import { showResult } from "./result.ts";
import { isFinished, merged, noteState, play, playedAt } from "./state.ts";
import { onPlayedElsewhere, tellTabs } from "./tabs.ts";

export const press: Press = (input, tile, { timeStamp }) => {
  const { view, mode, waiting } = play.value;
  const gesture = gestureOf(input, mode);
  // While the first tap waits for its answer, an impatient second one would be a blind guess.
  const slow = engine.value !== "ready" || progress.value.deal !== undefined;
  if (isFinished(view) || (waiting !== null && slow)) return;
  if (view.status === "ready" && gesture === "dig") play.update({ waiting: tile });

  inTurn(async () => {
    const before = play.value.view;
    try {
      // A tap on the stand-in board means nothing if the real one turned out to be another.
      if (before.level !== view.level || isFinished(before)) return;
      const args = { gesture, tile, at: Math.round(timeStamp), seed: randomHex(8) };
      if (await act("play.move", args, tile)) await afterMove(before.status === "ready", tile);
    } catch (error) {
      play.update({ spotlight: { tiles: [], focus: true } });
      if (!isKind(error, "DealError")) throw error;
      const plain = () => replace({ level: before.level.replace("noguess", "opening") });
      const action = { label: "Play a plain board", run: plain };
      notify({ title: "No fair board was found", text: error.message, action });
    } finally {
      if (play.value.waiting === tile) play.update({ waiting: null });
    }
  }, "That move was not made");
};

export function setMode(mode: Mode): void {
  play.update({ mode });
  noteState();
}

/** Covers the board at once, without waiting for the engine. */
export function pause(at = performance.now()): void {
  const { view, paused } = play.value;
  if (view.status !== "playing" || paused) return;
  const clock = { ...view.clock, played: playedAt(view.clock, at), since: null };
  play.update({ paused: true, view: { ...view, clock } });
  noteState();
  announce("Paused.");
  inTurn(async () => void (await act("play.pause", { at: Math.round(at) })));
}

export function resume(): void {
  inTurn(async () => {
    // If another tab had the game, the first try only catches up with it.
    if (!(await startClock()) && !(await startClock())) return;
    play.update({ paused: false, elsewhere: false, spotlight: { tiles: [], focus: true } });
    announce("Resumed.");
    if (outOfSight()) pause();
    else await refreshOdds();
  });
}

export function hint({ timeStamp }: Event): void {
  if (play.value.paused) {
    resume();
    return;
  }
  inTurn(async () => {
    const reason = (await act("hint.hint", { at: Math.round(timeStamp) }))?.reason;
    if (!reason) return;
    notice.set(null);
    play.update({ hint: reason, spotlight: null });
    announceWords(reason);
  }, "There is no hint");
}

export function showOdds(show: boolean): void {
  play.update({ showOdds: show, odds: null });
  announce(show ? "Odds are shown. This game is not ranked." : "Odds are hidden.");
  inTurn(refreshOdds);
}

async function afterMove(wasReady: boolean, tile: number): Promise<void> {
  const { view, hint } = play.value;
  if (notice.value) notice.set(null);
  if (hint && (isFinished(view) || hint.tile === null || isOpen(view.faces[hint.tile]))) {
    play.update({ hint: null });
  }
  if (isFinished(view)) {
    // The result's card may crop a tall board, and the last move must stay in view.
    const hit = view.faces.indexOf("X");
    play.update({
      paused: false,
      odds: null,
      spotlight: { tiles: [hit < 0 ? tile : hit], keepCursor: true },
    });
    showResult(view, true);
    return;
  }
  announce(effectOf(view, tile));
  if (wasReady && view.status === "playing") {
    if (outOfSight()) play.update({ paused: true });
    else await startClock();
  }
  await refreshOdds();
}

async function startClock(): Promise<boolean> {
  const played = playedTimes()[play.value.view.id];
  return !!(await act("play.resume", { at: Math.round(performance.now()), played }));
}

async function refreshOdds(): Promise<void> {
  if (!play.value.showOdds || isFinished(play.value.view)) return;
  const odds = await act("hint.odds", { at: Math.round(performance.now()) });
  if (odds && play.value.showOdds) play.update({ odds });
}

/** Acts on the game and shows the outcome. Gives nothing if another tab got there first. */
async function act<Verb extends keyof GameVerbs>(
  verb: Verb,
  args: GameVerbs[Verb][0],
  from: number | null = null,
): Promise<GameVerbs[Verb][1] | null> {
  const result = await ask((api) => api.act(verb, args), "deal");
  if (result) play.update({ view: merged(play.value.view, result.view), from, waiting: null });
  const { saving, canUndo } = await ask((api) => api.saved());
  if (saving === "overtaken") {
    await catchUp();
    return null;
  }
  const unsaved = saving === "unsaved";
  if (unsaved !== play.value.unsaved || canUndo !== play.value.canUndo)
    play.update({ unsaved, canUndo });
  noteState();
  if (verb !== "play.pause") tellTabs(play.value.view.id);
  return result;
}

function outOfSight(): boolean {
  return document.hidden || !showsGame(route.value);
}

async function catchUp(): Promise<void> {
  if (play.value.trial || !play.value.view.id) return;
  const theirs = await ask((api) => api.catchUp(playedTimes()));
  if (theirs) seat(theirs);
}

/** Pauses the game whenever it goes out of sight, and keeps it in step with other tabs. */
export function watchOver(): void {
  onPlayedElsewhere((id) => id === play.value.view.id && !document.hidden && inTurn(catchUp));
  document.addEventListener("visibilitychange", (event) => {
    if (document.hidden) pause(event.timeStamp);
    else inTurn(catchUp);
  });
  addEventListener("pagehide", (event) => pause(event.timeStamp));
  route.subscribe(() => outOfSight() && pause());
}
