/** The engine's requests to storage, done to the letter. Every decision is the engine's. */

import type { IDBPDatabase } from "idb";
import type { Check, Columns, Get, ReadColumns, Scan, Take, Write } from "../contract/types.ts";
import { atomically, type Writing, withDatabase } from "./database.ts";

export function serve(request: Get | Take | Scan | ReadColumns | Write): Promise<unknown> {
  return withDatabase<unknown>((db) => {
    if (request.kind === "get") return get(db, request);
    if (request.kind === "take") return take(db, request);
    if (request.kind === "scan") return scan(db, request);
    if (request.kind === "columns") return columns(db, request);
    return write(db, request);
  });
}

function write(db: IDBPDatabase, { checks, appends, puts, deletes }: Write): Promise<boolean> {
  return atomically(db, async (tx) => {
    if ((await Promise.all(checks.map((check) => holds(tx, check)))).includes(false)) return false;
    for (const { id, events } of appends) {
      const record = await tx.objectStore("records").get(id);
      if (!Array.isArray(record?.events)) return false;
      await tx.objectStore("records").put({ ...record, events: [...record.events, ...events] });
    }
    for (const [store, row] of puts) await tx.objectStore(store).put(row);
    for (const [store, id] of deletes) await tx.objectStore(store).delete(id);
    return true;
  });
}

async function holds(tx: Writing, { id, revision, day }: Check): Promise<boolean> {
  const summaries = tx.objectStore("summaries");
  const stored = (await summaries.get(id))?.revision;
  const sameDay = day === null ? [] : await summaries.index("day").getAllKeys(day);
  return (
    (typeof stored === "string" ? stored : null) === revision && sameDay.every((o) => o === id)
  );
}

function get(db: IDBPDatabase, { stores, id }: Get): Promise<unknown[]> {
  const tx = db.transaction(stores);
  return Promise.all(stores.map((store) => tx.objectStore(store).get(id)));
}

function take(db: IDBPDatabase, { store, id }: Take): Promise<unknown> {
  return atomically(db, async (tx) => {
    const row = await tx.objectStore(store).get(id);
    await tx.objectStore(store).delete(id);
    return row;
  });
}

async function scan(db: IDBPDatabase, { store, index, span, limit, backward }: Scan) {
  if (index === null) return db.getAll(store);
  const range = IDBKeyRange.bound(...span);
  if (!backward) return db.getAllFromIndex(store, index, range, limit ?? undefined);
  const rows: unknown[] = [];
  for await (const { value } of db.transaction(store).store.index(index).iterate(range, "prev")) {
    if (rows.push(value) === limit) break;
  }
  return rows;
}

async function columns(db: IDBPDatabase, { fields }: ReadColumns): Promise<Columns> {
  const tx = db.transaction(["summaries", "records"]);
  const [summaries, ids] = await Promise.all([
    tx.objectStore("summaries").getAll(),
    tx.objectStore("records").getAllKeys(),
  ]);
  const dated = summaries.filter(({ date }) => date >= 0).sort((a, b) => a.date - b.date);
  const listed = new Set(dated.map(({ id }) => id));
  return {
    columns: fields.map((field) => column(dated.map((summary) => summary[field]))),
    unlisted: ids.filter((id) => !listed.has(id)).map(String),
  };
}

function column(values: unknown[]): Columns["columns"][number] {
  const distinct = [...new Set(values)];
  if (2 * distinct.length > values.length) return [values, null];
  const places = new Map(distinct.map((value, at) => [value, at]));
  return [distinct, values.map((value) => places.get(value) as number)];
}
