/** Everything that the player has, to one file and back, and its deletion. */

import { failure, isKind } from "../contract/errors.ts";
import { randomHex } from "../lib/hex.ts";
import {
  database,
  entryOf,
  isFinished,
  isOver,
  put,
  read,
  type Stored,
  write,
} from "./database.ts";
import { call, nextTask, report } from "./python.ts";
import { checked, DAMAGED, forgetUnsaved } from "./shelf.ts";
import { forgetCurrent } from "./table.ts";

const VERSION = 1;
const LIMIT = 200_000_000;

/** A damaged record is set aside here, or it would spoil the whole file for importing. */
export async function exportAll(settings: object): Promise<{ file: Blob; damaged: number }> {
  const entries = (await read((db) => db.getAll("entries"))) ?? [];
  // A game in progress stays here: its record would give away its mines.
  const over = entries.filter(isOver);
  const games: string[] = [];
  await forEach(over, async ({ id, reported = false, missed = [] }) => {
    try {
      const { record } = await checked(id);
      games.push(JSON.stringify({ record, reported, missed }));
    } catch (error) {
      if (!isKind(error, DAMAGED)) throw error;
    }
  });
  const head = JSON.stringify({ surefoot: "backup", version: VERSION, settings }).slice(0, -1);
  const file = new Blob([head, ',"games":[\n', games.join(",\n"), "\n]}\n"]);
  return { file, damaged: over.length - games.length };
}

/** Checks every game in a backup, and only then adds those that are new here. */
export async function importAll(
  file: File,
): Promise<{ added: number; of: number; settings: unknown }> {
  if (file.size > LIMIT) throw failure("FormatError", "That file is over the limit of 200 MB.");
  const { settings, games, ...header } = parse(await file.text());
  const count = Array.isArray(games) ? games.length : null;
  await call("progress.check_backup", {
    header: { surefoot: header.surefoot ?? null, version: header.version ?? null },
    games: count,
  });
  const sound: Stored[] = [];
  await forEach(games as unknown[], async (game) => {
    sound.push(await check(game, sound.length + 1));
  });
  const added = await write(async (tx) => {
    let added = 0;
    for (const game of sound) {
      const here = await tx.objectStore("entries").get(game.entry.id);
      if (here && (isFinished(here) || !isFinished(game.entry))) continue;
      await put(tx, game);
      added += 1;
    }
    return added;
  });
  return { added, of: sound.length, settings };
}

export async function deleteAll(): Promise<void> {
  forgetCurrent();
  forgetUnsaved();
  const db = await database().catch(() => null);
  if (!db) return;
  const tx = db.transaction([...db.objectStoreNames], "readwrite");
  await Promise.all([
    ...[...db.objectStoreNames].map((name) => tx.objectStore(name).clear()),
    tx.done,
  ]);
}

function parse(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw failure("FormatError", "That file is cut off, or is not a Surefoot backup.");
  }
}

async function check(game: unknown, number: number): Promise<Stored> {
  const { record = null, reported, missed }: Record<string, unknown> = { ...(game as object) };
  const replayed = await call("progress.check", { record }).catch((error: Error) => {
    throw failure(error.name, `Game ${number} in that file cannot be read. ${error.message}`);
  });
  const entry = entryOf(replayed.summary, randomHex(8));
  if (!isFinished(entry)) entry.result = "left";
  entry.reported = reported === true;
  entry.missed = Array.isArray(missed) ? missed.filter((skill) => typeof skill === "string") : [];
  return { entry, record: replayed.record };
}

async function forEach<T>(items: T[], visit: (item: T) => Promise<void>): Promise<void> {
  for (const [index, item] of items.entries()) {
    await visit(item);
    report("backup", Math.floor((100 * index) / items.length));
    await nextTask();
  }
}
