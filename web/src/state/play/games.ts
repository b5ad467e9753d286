/** Which game is on the table: starting, replacing, undoing and bringing one back. */

import { ask, call, cancel, restorers } from "../../engine/client.ts";
import { today } from "../../lib/format.ts";
import type { Seated, Source } from "../../worker/table.ts";
import { keyOf, LEVELS, levelTitle } from "../levels.ts";
import { announce, explain, notice } from "../messages.ts";
import { go, type Route, route } from "../route.ts";
import { changeSettings, FIRST_LEVEL, settings } from "../settings.ts";
import { introduction, TRIAL } from "./introduction.ts";
import { liveGames, playedTimes, tabGame } from "./live.ts";
import { inTurn } from "./queue.ts";
import { showResult } from "./result.ts";
import { isFinished, noteState, opening, play, standIn } from "./state.ts";

/** The stored game that this tab plays, also while a trial is on the table. */
let ownGame = tabGame();

/** Shows a covered board at once, and the real game when the engine has loaded. */
export function start(link: Route | null): void {
  const source = link && sourceOf(link);
  const games = liveGames();
  const last = games.find(({ id }) => id === ownGame) ?? games.find(({ playing }) => playing);
  const mode = !source && last?.mode === "flag" ? "flag" : "dig";
  const view =
    last?.playing && !source
      ? standIn(last.level, true, last.played)
      : standIn(source && "level" in source ? source.level : settings.value.level);
  play.set(opening(view, mode));

  inTurn(async () => {
    const restored = await bringBack();
    const replaced = source && (await begin(source).catch(explain("That link cannot be played")));
    seat(replaced || restored || (await beginUsual()));
    if (!replaced && !restored) play.update({ mode });
  }, "The game could not start");
}

export function follow(link: Route): void {
  replace(sourceOf(link), "That link cannot be played");
}

/** Replaces the game at once, and offers Undo if it was started. A refusal leaves it alone. */
export function replace(source: Source, failing = "That game cannot start"): Promise<void> {
  return inTurn(() => replaceNow(source), failing);
}

/** As `replace`, for a form that shows the refusal itself. */
export function replaceOrRefuse(source: Source): Promise<void> {
  return new Promise((resolve, reject) => inTurn(() => replaceNow(source).then(resolve, reject)));
}

export function newGame(): void {
  cancel("deal");
  inTurn(() => {
    const { origin, level } = play.value.view;
    return replaceNow({ level: origin === "fresh" ? level : settings.value.level });
  });
}

export function undo(): void {
  inTurn(async () => {
    const seated = await ask((api) => api.undo(playedTimes()));
    if (!seated) return play.update({ canUndo: false });
    seat(seated, true);
    announce(
      isFinished(seated.view)
        ? "That game was finished in another tab."
        : "Your game is back, paused.",
    );
  });
}

/** Puts a trial on the table while the address asks for one, and the stored game back after. */
export function followTrial({ name, value }: Route): void {
  const [id = "", move] = value.split(".");
  inTurn(async () => {
    if (name === "try") await tryFrom(id, Number(move) || 0);
    else if (play.value.trial) seat((await bringBack()) ?? (await beginUsual()));
  }, "That game cannot be tried");
}

async function tryFrom(id: string, move: number): Promise<void> {
  const seated = await ask((api) => api.tryFrom(id, move), "review").catch((error) => {
    go();
    throw error;
  });
  const tile = seated.view.start ?? (await call("review.frame", { move })).tile;
  const going = await ask((api) => api.act("play.resume", { at: Math.round(performance.now()) }));
  const view = { ...seated.view, clock: (going ?? seated).view.clock };
  const spotlight = { tiles: tile === null ? [] : [tile], focus: true };
  play.set({ ...opening(view, "dig"), trial: true, paused: false, spotlight });
  announce(`Try another way. ${TRIAL}`);
}

/** Shows a game that the worker has put on the table. */
export function seat({ view, saving, canUndo }: Seated, focus = false): void {
  const mode = liveGames().find(({ id }) => id === view.id)?.mode === "flag" ? "flag" : "dig";
  const { waiting, view: before } = play.value;
  const tile = view.start ?? view.last;
  play.set({
    ...opening(view, mode),
    canUndo,
    unsaved: saving === "unsaved",
    elsewhere: saving === "overtaken",
    waiting: before.id === "" ? waiting : null,
    spotlight: { tiles: tile === null ? [] : [tile], focus },
  });
  ownGame = view.id;
  noteState();
  if (view.origin === "fresh" && view.level !== settings.value.level) {
    changeSettings({ level: view.level });
  }
  if (isFinished(view)) showResult(view, false);
}

async function replaceNow(source: Source): Promise<void> {
  if (play.value.trial) await bringBack();
  noteState();
  const seated = await begin(source);
  notice.set(null);
  cancel("verdict");
  seat(seated, true);
  if (route.value.name) go();
  const undoable = seated.canUndo ? " Undo brings back the game that you left." : "";
  const { level, status } = seated.view;
  const { title, text } = introduction(seated.view) ?? {
    title: "New game",
    text: `${levelTitle(level)}.`,
  };
  announce(`${title}. ${status === "ready" ? text : "You played it earlier."}${undoable}`);
}

function begin(source: Source): Promise<Seated> {
  return ask((api) => api.begin(source, playedTimes()), "deal");
}

/** A new game on the level last played, or should that be unplayable, on the first one. */
function beginUsual(): Promise<Seated> {
  return begin({ level: settings.value.level }).catch(() => begin({ level: FIRST_LEVEL }));
}

async function bringBack(): Promise<Seated | null> {
  const restoring = ask((api) => api.restore(ownGame, playedTimes()));
  return (await restoring.catch(explain("Your last game could not be opened"))) ?? null;
}

function sourceOf({ name, value }: Route): Source {
  if (name === "daily") return { day: today() };
  if (name === "board") return { link: value };
  const text = (new URLSearchParams(`level=${value}`).get("level") ?? "").trim().toLowerCase();
  const level = LEVELS.find((each) => each.name === text);
  if (level) changeSettings({ levelName: level.name });
  return { level: level ? keyOf(level) : text };
}

// A new worker replays the record, and the game goes on as if nothing had happened.
restorers.add(async (api) => {
  noteState();
  const { view, paused } = play.value;
  const seated = await api.restore(ownGame, playedTimes());
  const same = seated?.view.id === view.id;
  if (!seated || (!same && view.status === "ready")) {
    seat(await api.begin({ level: settings.value.level }, {}));
  } else if (!same || seated.view.faces !== view.faces) seat(seated);
  else if (!paused) await api.act("play.resume", { at: Math.round(performance.now()) });
});
