/** The engine's requests to storage, done to the letter. Every decision is the engine's. */

import type { IDBPDatabase } from "idb";
import type { Change, Check, Get, Scan, Survey, Surveyed } from "../contract/types.ts";
import { atomically, type Writing, withDatabase } from "./database.ts";

export function serve(request: Get | Scan | Survey | Change): Promise<unknown> {
  return withDatabase<unknown>((db) => {
    if (request.kind === "get") return get(db, request);
    if (request.kind === "scan") return scan(db, request);
    if (request.kind === "survey") return survey(db, request);
    return commit(db, [request]);
  });
}

/** Makes some changes in one transaction, if all their checks hold. Says whether they did. */
export function commit(db: IDBPDatabase, changes: Change[]): Promise<boolean> {
  return atomically(db, async (tx) => {
    const checks = changes.flatMap((change) => change.checks);
    const held = await Promise.all(checks.map((check) => holds(tx, check)));
    if (held.includes(false)) return false;
    for (const { appends, puts, deletes } of changes) {
      for (const { id, events } of appends) {
        const record = await tx.objectStore("records").get(id);
        if (!Array.isArray(record?.events)) return false;
        await tx.objectStore("records").put({ ...record, events: [...record.events, ...events] });
      }
      for (const { store, row } of puts) await tx.objectStore(store).put(row);
      for (const { store, id } of deletes) await tx.objectStore(store).delete(id);
    }
    return true;
  });
}

async function holds(tx: Writing, { id, revision, day }: Check): Promise<boolean> {
  const entries = tx.objectStore("entries");
  const stored = (await entries.get(id))?.revision;
  const sameDay = day === null ? [] : await entries.index("day").getAllKeys(day);
  return (
    (typeof stored === "string" ? stored : null) === revision && sameDay.every((o) => o === id)
  );
}

function get(db: IDBPDatabase, { stores, id }: Get): Promise<unknown[]> {
  const tx = db.transaction(stores);
  return Promise.all(stores.map((store) => tx.objectStore(store).get(id)));
}

async function scan(db: IDBPDatabase, { store, index, low, high, limit, backward }: Scan) {
  if (index === null) return db.getAll(store);
  const range = IDBKeyRange.bound(low, high);
  if (!backward) return db.getAllFromIndex(store, index, range, limit ?? undefined);
  const rows: unknown[] = [];
  for await (const { value } of db.transaction(store).store.index(index).iterate(range, "prev")) {
    if (rows.push(value) === limit) break;
  }
  return rows;
}

async function survey(db: IDBPDatabase, { fields }: Survey): Promise<Surveyed> {
  const tx = db.transaction(["entries", "records"]);
  const [entries, ids] = await Promise.all([
    tx.objectStore("entries").getAll(),
    tx.objectStore("records").getAllKeys(),
  ]);
  const dated = entries.filter(({ date }) => date >= 0).sort((a, b) => a.date - b.date);
  const listed = new Set(dated.map(({ id }) => id));
  return {
    columns: fields.map((field) => dated.map((entry) => entry[field])),
    unlisted: ids.filter((id) => !listed.has(id)).map(String),
  };
}
