/** The game in play: puts it on the engine's table, and saves it after every move. */

import levels from "virtual:levels";
import type { View } from "../contract/types.ts";
import { randomHex } from "../lib/hex.ts";
import { annotate, type Entry, entryOf, isFinished, read, type Stored } from "./database.ts";
import { call, loadRest } from "./python.ts";
import { boardFromFile, newGame, recordOf, review } from "./records.ts";
import { discard, find, guarded, keep, latestUnfinished, type Saving } from "./shelf.ts";
import type { GameRecord, GameVerbs } from "./verbs.ts";

export type Source =
  { level: string } | { retry: string } | { day: string } | { link: string } | { file: true };

/** The time on each recent game's clock, which runs on past its last saved move. */
export type Played = Record<string, number>;

interface Standing {
  saving: Saving;
  canUndo: boolean;
}

export interface Seated extends Standing {
  view: View;
}

/** A game tried from a review is played and never stored. */
let current: (Stored & { trial?: true }) | undefined;
let saving: Saving = "saved";
let lastSave = Promise.resolve();

/** Brings back a game by its id, or else the latest unfinished one, if there is any. */
export async function restore(id: string | null, played: Played): Promise<Seated | null> {
  const stored = (id && (await find(id))) || (await find((await latestUnfinished()) ?? ""));
  return stored ? seat(stored, played) : null;
}

/** Replaces the game in play. If `source` is refused, nothing changes. */
export async function begin(source: Source, played: Played): Promise<Seated> {
  const earlier = "day" in source ? await dailyPlayed(source.day) : undefined;
  if (earlier && earlier.entry.id === current?.entry.id) return seat(earlier, played);

  const record = earlier?.record ?? (await recordFrom(source));
  const old = current?.trial ? undefined : current?.entry;
  const { view } = await seat(earlier ?? { record, entry: null }, played);
  if (old?.result === "ready") await discard(old);
  const replaces = undoable(old);
  if (current) current.entry.replaces = replaces;
  // A fresh board that replaces nothing is not worth storing until it is played.
  const worthStoring = replaces || record.layout;
  if (earlier) await annotate(earlier.entry.id, { replaces });
  else if (worthStoring) await save(true);
  return seated(view);
}

export async function undo(played: Played): Promise<Seated | null> {
  const replacement = current?.entry;
  const stored = replacement?.replaces && (await find(replacement.replaces.id));
  if (!stored) return null;
  const restored = await seat(stored, played);
  if (replacement.result === "ready") await discard(replacement);
  return restored;
}

/** Continues a finished game from before one of its moves. */
export async function tryFrom(id: string, move: number): Promise<Seated> {
  await review(id);
  const record = await call("review.branch", { id: randomHex(16), move });
  return seat({ record, entry: null, trial: true }, {});
}

/**
 * Acts on the game and saves it. There is no result if another tab got there first.
 * A move in mid-game is answered while it is being saved; a game's end is never shown before.
 */
export async function act<Verb extends keyof GameVerbs>(
  verb: Verb,
  args: GameVerbs[Verb][0],
): Promise<GameVerbs[Verb][1] | null> {
  const moving = verb === "play.move";
  if (moving && current?.entry.result === "ready") await loadDealer(current.record);
  const result = (await call(verb, args, "deal")) as GameVerbs[Verb][1];
  const midGame = moving && current?.entry.result === "playing" && result.view.status === "playing";
  // A pause is no claim on the game; a resume is.
  if (verb !== "play.pause") lastSave = save(verb === "play.resume");
  if (!midGame) await lastSave;
  return saving === "overtaken" ? null : result;
}

/** Follows each `act`, with what became of its save. */
export async function saved(): Promise<Standing> {
  await lastSave;
  return { saving, canUndo: !!current?.entry.replaces };
}

/** The game as another tab left it, if one has played it since this tab did. */
export async function catchUp(played: Played): Promise<Seated | null> {
  const stored = current && (await find(current.entry.id));
  if (!stored || stored.entry.revision === current?.entry.revision) return null;
  return { ...(await seat(stored, played)), saving: "overtaken" };
}

export function forgetCurrent(): void {
  current = undefined;
}

async function seat(
  game: { record: GameRecord; entry: Entry | null; trial?: true },
  played: Played,
): Promise<Seated> {
  const { record, entry } = game;
  const loading = call("play.load", { record, played: (entry && played[entry.id]) ?? 0 });
  const view = await (entry ? guarded(entry.id, loading) : loading);
  const { summary } = await call("play.saved", { events: record.events.length });
  current = { ...game, entry: { ...entry, ...entryOf(summary, entry?.revision ?? "") } };
  if (saving === "overtaken") saving = "saved";
  return seated(view);
}

async function seated(view: View): Promise<Seated> {
  return { view, ...(await saved()) };
}

/** Stores the game if it has new events, or else only to `claim` it for this tab. */
async function save(claim: boolean): Promise<void> {
  if (!current || current.trial || isFinished(current.entry)) return;
  const { record, entry } = current;
  const news = await call("play.saved", { events: record.layout ? record.events.length : null });
  const next =
    "record" in news ? news.record : { ...record, events: [...record.events, ...news.events] };
  if (!claim && next.events.length === record.events.length) return;

  const game = {
    record: next,
    entry: { ...entryOf(news.summary, randomHex(8)), replaces: entry.replaces },
  };
  saving = await keep(game, entry.revision);
  if (saving !== "saved") game.entry.revision = entry.revision;
  if (game.entry.result !== "ready") game.entry.replaces = undefined;
  current = game;
}

/** What Undo brings back: a started game, even through others that were never played. */
function undoable(old: Entry | undefined): Entry["replaces"] {
  if (old?.result === "playing") return { id: old.id, revision: old.revision };
  return old?.replaces;
}

/** There is one daily game a day: to open it again is to come back to it. */
async function dailyPlayed(day: string): Promise<Stored | undefined> {
  const entries = (await read((db) => db.getAllFromIndex("entries", "day", day))) ?? [];
  const entry = entries.find(isFinished) ?? entries[0];
  return entry && find(entry.id);
}

async function recordFrom(source: Source): Promise<GameRecord> {
  if ("level" in source) return call("play.fresh", { ...newGame(), ...source });
  if ("day" in source) return call("daily.record", { ...newGame(), ...source }, "deal");
  if ("link" in source) return call("files.challenge", { ...newGame(), ...source }, "deal");
  if ("file" in source) return boardFromFile();
  return call("play.retry", { ...newGame(), record: await recordOf(source.retry) });
}

/** Only the listed levels' dealer comes with the first move; a custom one may need repair. */
async function loadDealer({ level }: GameRecord): Promise<void> {
  if (level.endsWith("noguess") && !levels.some(({ noGuess }) => noGuess === level))
    await loadRest();
}
