/**
 * The database's stores, and the upgrade from each earlier version. An upgrade is one transaction.
 * Once it has run, a tab of an earlier release cannot open the database at all.
 */

import type { IDBPDatabase, IDBPTransaction } from "idb";

export const VERSION = 3;

type Upgrading = IDBPTransaction<unknown, string[], "versionchange">;

export async function upgrade(db: IDBPDatabase, from: number, tx: Upgrading): Promise<void> {
  if (from < 1) {
    for (const name of ["records", "opened"]) db.createObjectStore(name, { keyPath: "id" });
    const entries = db.createObjectStore("entries", { keyPath: "id" });
    for (const field of ["result", "date", "day", "best"]) entries.createIndex(field, field);
  }
  if (from < 2) {
    tx.objectStore("entries").createIndex("board", "board");
    db.createObjectStore("reports", { keyPath: "id" }).createIndex("level", "level");
  }
  tx.objectStore("entries").createIndex("studied", "studied");
  const studies = db.createObjectStore("studies", { keyPath: "id" });
  for (const field of ["coached", "level", "won", "flagless"]) studies.createIndex(field, field);
  db.createObjectStore("practice", { keyPath: "id" }).createIndex("due", "due");

  const old: OldEntry[] = await tx.objectStore("entries").getAll();
  if (from === 1) await upgradeFromVersion1(db, tx, old);
  await Promise.all(old.map((entry) => tx.objectStore("entries").put(upgraded(entry))));
}

/** A daily game's entry keeps its old version, so that the engine makes it again from the record. */
function upgraded(entry: OldEntry): object {
  const studied = entry.result === "won" || entry.result === "lost" ? [0, entry.date] : null;
  const version = entry.day ? entry.version : 2;
  return { name: null, streak: false, board: null, ...entry, version, studied };
}

interface OldEntry {
  version?: number;
  id: string;
  date: number;
  level: string;
  result: string;
  day: string | null;
  seconds: number | null;
  reported?: boolean;
}

/** Version 1 kept two facts in an entry alone, and moved what it could not read to `damaged`. */
async function upgradeFromVersion1(
  db: IDBPDatabase,
  tx: Upgrading,
  old: OldEntry[],
): Promise<void> {
  const records = tx.objectStore("records");
  // The worker's script is in `assets/`, just below the site.
  const site = new URL("..", location.href).href;
  const keepFacts = async ({ id, level, result, seconds, reported }: OldEntry) => {
    if (reported) await tx.objectStore("reports").put({ id, site, level, seconds, standing: null });
    const record = result === "left" && (await records.get(id));
    if (record?.version === 1) await records.put({ ...record, version: 2, left: true });
  };

  await Promise.all(old.map(keepFacts));

  // The engine gives each of these an entry if it can read it.
  for (const { entry, record } of await tx.objectStore("damaged").getAll()) {
    const id = entry?.id ?? record?.id;
    if (typeof id !== "string" || (await records.getKey(id))) continue;
    await records.put({ ...record, id });
    await keepFacts({ ...entry, id });
  }
  db.deleteObjectStore("damaged");
}
