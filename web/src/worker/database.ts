/** The games in IndexedDB. Each is a record, and beside it a small entry for lists and bests. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { failure } from "../contract/errors.ts";
import type { Summary } from "../contract/types.ts";
import type { GameRecord } from "./verbs.ts";

export interface Entry extends Summary {
  /** Changes with every save, so that a tab can tell when another has played this game. */
  revision: string;
  touched: number;
  /** The started game that this one replaced, for as long as that can be undone. */
  replaces?: { id: string; revision: string };
  /** Whether the server acknowledged this win. */
  reported?: boolean;
  /** The deductions that its review found missed. */
  missed?: string[];
}

export interface Stored {
  entry: Entry;
  record: GameRecord;
}

interface Schema extends DBSchema {
  records: { key: string; value: GameRecord };
  entries: {
    key: string;
    value: Entry;
    indexes: { result: string; date: number; day: string; best: [string, number] };
  };
  /** The last few replays opened from files, which are no part of the player's history. */
  opened: { key: string; value: GameRecord };
  damaged: { key: number; value: unknown };
}

type Writing = IDBPTransaction<Schema, ["entries", "records", "damaged"], "readwrite">;

const VERSION = 1;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("surefoot", VERSION, {
    upgrade(db) {
      db.createObjectStore("records", { keyPath: "id" });
      db.createObjectStore("opened", { keyPath: "id" });
      db.createObjectStore("damaged", { autoIncrement: true });
      const entries = db.createObjectStore("entries", { keyPath: "id" });
      for (const field of ["result", "date", "day", "best"] as const) {
        entries.createIndex(field, field);
      }
    },
    blocking(_ours, _theirs, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  return connection.catch((error) => {
    forget();
    throw error;
  });
}

/** Reads, where storage that is blocked is as good as empty. */
export function read<T>(query: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  return database()
    .then(query)
    .catch(() => undefined);
}

/** Makes all of a change or none of it. */
export async function write<T>(change: (tx: Writing) => Promise<T>): Promise<T> {
  try {
    const tx = (await database()).transaction(["entries", "records", "damaged"], "readwrite");
    const [result] = await Promise.all([change(tx), tx.done]);
    return result;
  } catch {
    throw failure(
      "StorageError",
      "This browser’s storage is blocked or full. Nothing was changed.",
    );
  }
}

export function entryOf(summary: Summary, revision: string): Entry {
  return { ...summary, revision, touched: Date.now() };
}

export function isFinished({ result }: Summary): boolean {
  return result === "won" || result === "lost";
}

/** Finished, or left for good. */
export function isOver({ result }: Entry): boolean {
  return result !== "ready" && result !== "playing";
}

export async function put(tx: Writing, { entry, record }: Stored): Promise<void> {
  await Promise.all([tx.objectStore("entries").put(entry), tx.objectStore("records").put(record)]);
}

export async function remove(tx: Writing, id: string): Promise<void> {
  await Promise.all([tx.objectStore("entries").delete(id), tx.objectStore("records").delete(id)]);
}

/** Adds notes to an entry. They are worth no error if storage fails. */
export async function annotate(id: string, notes: Partial<Entry>): Promise<void> {
  await write(async (tx) => {
    const entry = await tx.objectStore("entries").get(id);
    if (entry) await tx.objectStore("entries").put({ ...entry, ...notes });
  }).catch(() => {});
}

/** Takes a game that cannot be read out of the history, and keeps its remains. */
export async function setAside(id: string): Promise<void> {
  await write(async (tx) => {
    const entry = await tx.objectStore("entries").get(id);
    const record = await tx.objectStore("records").get(id);
    await tx.objectStore("damaged").add({ entry, record });
    await remove(tx, id);
  }).catch(() => {});
}
