/** Which game is on the table: starting, replacing, undoing and trying. */

import catalogue from "virtual:catalogue";
import type { Logic, Sketch, Source } from "../../contract/types.ts";
import { call, cancel, restorers } from "../../engine/client.ts";
import { now } from "../../engine/now.ts";
import { announce, explain, notice } from "../messages.ts";
import { go, type Route, route } from "../route.ts";
import { changeSettings } from "../settings.ts";
import { keep, liveGame, notes, tabNote } from "./notes.ts";
import { Play } from "./play.ts";
import { isFinished, seated, standIn } from "./state.ts";

/** Shows a covered board at once, and the real game when the engine has loaded. */
export function startPlay(link: Route | null): Play {
  const source = link && sourceOf(link);
  const { note, inherited, sketch } = tabNote();
  const live = source ? undefined : liveGame(note.id);
  const play = new Play(seated(standIn((source && sketchOf(source)) ?? sketch, live), live));

  play.inTurn(async () => {
    const restored = await call("play.start", { now: now(), notes: notes(), note, inherited });
    if (!source) return play.show(restored);
    if (restored.keep) keep(restored.keep);
    await begin(play, source).catch((error) => {
      play.show(restored);
      explain("That link cannot be played")(error);
    });
  }, "The game could not start");

  // A new worker replays the record, and the game goes on as if nothing had happened.
  restorers.add(async (api) => {
    play.noteLive();
    const { view } = play.state.value;
    const { note, inherited } = tabNote();
    let answer = await api.call("play.start", { now: now(), notes: notes(), note, inherited });
    if (answer.view.paused && !view.paused && answer.view.faces === view.faces) {
      answer = await api.call("play.resume", { now: now(), notes: notes() });
    }
    play.show(answer);
  });
  return play;
}

export function follow(play: Play, link: Route): void {
  replace(play, sourceOf(link), "That link cannot be played");
}

/** Replaces the game at once, and offers Undo if it was started. A refusal leaves it alone. */
export function replace(
  play: Play,
  source: Source,
  failing = "That game cannot start",
): Promise<void> {
  return play.inTurn(() => replaceNow(play, source), failing);
}

/** As `replace`, for a form that shows the refusal itself. */
export function replaceOrRefuse(play: Play, source: Source): Promise<void> {
  return new Promise((resolve, reject) =>
    play.inTurn(() => replaceNow(play, source).then(resolve, reject)),
  );
}

export function newGame(play: Play): void {
  cancel("deal");
  replace(play, { kind: "next" });
}

export function chooseLogic(play: Play, family: string, logic: Logic): void {
  play.inTurn(async () => {
    await play.act("play.choose", { now: now(), notes: notes(), family, logic });
    changeSettings({ picks: play.state.value.picks });
  });
}

export function undo(play: Play): void {
  play.inTurn(async () => {
    if (!play.view.canUndo) return;
    await play.act("play.undo", { now: now(), notes: notes() });
    changeSettings({ picks: play.state.value.picks });
    play.focusBoard();
    if (!isFinished(play.view)) announce("Your game is back, paused.");
  });
}

/** Puts a trial on the table while the address asks for one, and the player's own game back after. */
export function followTrial(play: Play, { name, value }: Route, again = false): void {
  play.inTurn(async () => {
    if (name === "try") await tryFrom(play, value, again);
    else if (play.view.trial) await play.act("play.end_trial", { now: now(), notes: notes() });
  }, "That game cannot be tried");
}

/** `branch` is a game's id, and after a dot the move. */
async function tryFrom(play: Play, branch: string, again: boolean): Promise<void> {
  const [id = "", move] = branch.split(".");
  const args = { now: now(), id, move: Math.trunc(Number(move)) || 0, again };
  const { view } = await play.act("play.try_from", args).catch((error) => {
    go();
    throw error;
  });
  play.focusBoard();
  announce(`${view.introduction?.title}. ${view.introduction?.text}`);
}

async function replaceNow(play: Play, source: Source): Promise<void> {
  play.noteLive();
  await begin(play, source);
  notice.set(null);
  play.focusBoard();
  if (route.value.name) go();
  const { title, note, introduction, status, canUndo } = play.view;
  const fresh = `New game. ${[title, note].filter(Boolean).join(", ")}.`;
  const said = introduction ? `${introduction.title}. ${introduction.text}` : fresh;
  const undoable = canUndo ? " Undo brings back the game that you left." : "";
  announce(`${status === "ready" ? said : `${title}, as you left it.`}${undoable}`);
}

async function begin(play: Play, source: Source): Promise<void> {
  await play.act("play.begin", { now: now(), notes: notes(), source });
  changeSettings({ picks: play.state.value.picks });
}

function sourceOf({ name, value }: Route): Source {
  if (name === "daily") return { kind: "daily" };
  if (name === "play") return { kind: "playable" };
  if (name === "board") return { kind: "challenge", text: value };
  return { kind: "level", text: new URLSearchParams(`level=${value}`).get("level") ?? "" };
}

/** A link to a listed level can be drawn before the engine has read it. */
function sketchOf(source: Source): Sketch | null {
  for (const family of catalogue.families) {
    for (const { name, keys, title, ...shape } of family.levels) {
      const linked = source.kind === "level" && [name, ...keys].includes(source.text);
      if (linked) return { ...shape, title: `${family.title} ${title}`, note: null };
    }
  }
  return null;
}
