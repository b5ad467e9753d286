/**
 * The database's stores, and the upgrade from each earlier version. An upgrade is one transaction.
 * Once it has run, a tab of an earlier release cannot open the database at all.
 */

import type { IDBPDatabase, IDBPTransaction } from "idb";

export const VERSION = 2;

type Upgrading = IDBPTransaction<unknown, string[], "versionchange">;

export async function upgrade(db: IDBPDatabase, from: number, tx: Upgrading): Promise<void> {
  if (from < 1) {
    for (const name of ["records", "opened"]) db.createObjectStore(name, { keyPath: "id" });
    const entries = db.createObjectStore("entries", { keyPath: "id" });
    for (const field of ["result", "date", "day", "best"]) entries.createIndex(field, field);
  }
  tx.objectStore("entries").createIndex("board", "board");
  db.createObjectStore("reports", { keyPath: "id" }).createIndex("level", "level");
  if (from === 1) await upgradeFromVersion1(db, tx);
}

interface OldEntry {
  id: string;
  level: string;
  result: string;
  day: string | null;
  seconds: number | null;
  reported?: boolean;
}

/** Version 1 kept two facts in an entry alone, and moved what it could not read to `damaged`. */
async function upgradeFromVersion1(db: IDBPDatabase, tx: Upgrading): Promise<void> {
  const [records, entries] = [tx.objectStore("records"), tx.objectStore("entries")];
  // The worker's script is in `assets/`, just below the site.
  const site = new URL("..", location.href).href;
  const keepFacts = async ({ id, level, result, seconds, reported }: OldEntry) => {
    if (reported) await tx.objectStore("reports").put({ id, site, level, seconds, standing: null });
    const record = result === "left" && (await records.get(id));
    if (record?.version === 1) await records.put({ ...record, version: 2, left: true });
  };

  const old: OldEntry[] = await entries.getAll();
  await Promise.all(old.map(keepFacts));
  // A daily game's entry is left as it is, so that the engine makes it again from the record.
  const added = { version: 2, name: null, streak: false, board: null };
  await Promise.all(
    old.map((entry) => entry.day || entries.put({ missed: [], ...entry, ...added })),
  );

  // The engine gives each of these an entry if it can read it.
  for (const { entry, record } of await tx.objectStore("damaged").getAll()) {
    const id = entry?.id ?? record?.id;
    if (typeof id !== "string" || (await records.getKey(id))) continue;
    await records.put({ ...record, id });
    await keepFacts({ ...entry, id });
  }
  db.deleteObjectStore("damaged");
}
