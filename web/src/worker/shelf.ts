/** Keeps games safe from other tabs, and in memory when storage is blocked or full. */

import { failure, isKind } from "../contract/errors.ts";
import type { Summary } from "../contract/types.ts";
import {
  type Entry,
  isFinished,
  put,
  read,
  remove,
  type Stored,
  setAside,
  write,
} from "./database.ts";
import { call } from "./python.ts";
import type { GameRecord } from "./verbs.ts";

const unsaved = new Map<string, Stored>();

export type Saving = "saved" | "unsaved" | "overtaken";

/**
 * Stores a game, unless another tab has done so since `revision`. Checking and writing are one
 * transaction, so of two tabs only one can make the next move, and the first result is final.
 */
export async function keep(game: Stored, revision: string): Promise<Saving> {
  const { id, result, replaces } = game.entry;
  const started = result !== "ready";
  try {
    const saving = await write(async (tx): Promise<Saving> => {
      const entries = tx.objectStore("entries");
      const stored = await entries.get(id);
      if (stored && stored.revision !== revision) return "overtaken";
      if (replaces && started) {
        // Too late to undo: the replaced game is left, unless another tab has gone on with it.
        const old = await entries.get(replaces.id);
        if (old?.revision === replaces.revision) await entries.put({ ...old, result: "left" });
      }
      await put(tx, started ? { ...game, entry: { ...game.entry, replaces: undefined } } : game);
      return "saved";
    });
    unsaved.delete(id);
    return saving;
  } catch {
    const entry = { ...game.entry, revision };
    // An end that cannot be stored is final all the same: the last good save is no way back.
    if (isFinished(entry)) await discard(entry);
    unsaved.set(id, { ...game, entry });
    return "unsaved";
  }
}

/** Drops a game, unless another tab has played it since. */
export async function discard({ id, revision }: Entry): Promise<void> {
  unsaved.delete(id);
  await write(async (tx) => {
    if ((await tx.objectStore("entries").get(id))?.revision === revision) await remove(tx, id);
  }).catch(() => {});
}

export async function find(id: string): Promise<Stored | undefined> {
  const stored = await read(async (db) => {
    const tx = db.transaction(["entries", "records"]);
    const [entry, record] = await Promise.all([
      tx.objectStore("entries").get(id),
      tx.objectStore("records").get(id),
    ]);
    // A record that has gone missing reads as null, which the engine refuses as damaged.
    return entry && { entry, record: (record ?? null) as GameRecord };
  });
  const held = unsaved.get(id);
  return held && (!stored || stored.entry.revision === held.entry.revision) ? held : stored;
}

/** The unfinished game that was played last, in any tab. */
export async function latestUnfinished(): Promise<string | undefined> {
  const entries = await read(async (db) => [
    ...(await db.getAllFromIndex("entries", "result", "playing")),
    ...(await db.getAllFromIndex("entries", "result", "ready")),
  ]);
  return entries?.sort((a, b) => b.touched - a.touched)[0]?.id;
}

export const DAMAGED = "Damaged";

/** Gives a stored record to the engine, and sets it aside if that finds it damaged. */
export async function guarded<T>(id: string, use: Promise<T>): Promise<T> {
  try {
    return await use;
  } catch (error) {
    if (!isKind(error, "FormatError")) throw error;
    await setAside(id);
    const fate = "It has been set aside, and your other games are safe.";
    throw failure(DAMAGED, `A saved game could not be read. ${error.message} ${fate}`);
  }
}

/** A stored game as the engine replays it. Failing to read one is no proof that it is damaged. */
export async function checked(id: string): Promise<{ record: GameRecord; summary: Summary }> {
  const stored = await find(id);
  if (!stored) throw failure("StorageError", "A saved game could not be reached. Try again.");
  return guarded(id, call("progress.check", { record: stored.record }));
}

export function forgetUnsaved(): void {
  unsaved.clear();
}
