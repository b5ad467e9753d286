/** A backup's file. It can be too large for the engine, which is given one game at a time. */

import type { Api } from "../contract/api.ts";
import { failure, STORAGE } from "../contract/errors.ts";
import type { BackupList, Change } from "../contract/types.ts";
import { withDatabase } from "./database.ts";
import { call, nextTask, report } from "./jobs.ts";
import { commit } from "./requests.ts";

/** About the longest text that a browser can hold. It is some 20,000 replays with their cursors. */
const LIMIT = 500_000_000;

export const exportAll: Api["exportAll"] = async (settings) => {
  const { header, ids, practice } = await call("backup.contents", {});
  const lists: Record<BackupList, string[]> = {
    games: [],
    unreadable: [],
    practice: practice.map((row) => JSON.stringify(row)),
  };
  await forEach(ids, async (id) => {
    const packed = await call("backup.pack", { id });
    if (packed) lists[packed.list].push(JSON.stringify(packed.item));
  });
  // A backup is known by its first field.
  const head = JSON.stringify({ surefoot: header.surefoot, ...header, settings }).slice(0, -1);
  const body = Object.entries(lists).map(
    ([name, items]) => `,"${name}":[\n${items.join(",\n")}\n]`,
  );
  return { file: new Blob([head, ...body, "}\n"]), unreadable: lists.unreadable.length };
};

/** Nothing is changed until every game in the file has been read. */
export const importAll: Api["importAll"] = async (file) => {
  if (file.size > LIMIT) throw failure("FormatError", "That file is over the limit of 500 MB.");
  const { surefoot = null, version = null, settings, games, ...lists } = parse(await file.text());
  const count = Array.isArray(games) ? games.length : null;
  await call("backup.check", { header: { surefoot, version }, games: count });

  const changes = new Map<unknown, Change>();
  const merge = (list: BackupList, items: unknown) =>
    forEach(Array.isArray(items) ? items : [], async (item, index) => {
      const change = await call("backup.merge", { list, number: index + 1, item });
      const place = change?.puts.map(({ store, row }) => [store, row.id])[0]?.join();
      if (change && !changes.has(place)) changes.set(place, change);
    });
  await merge("games", games);
  const added = changes.size;
  await merge("unreadable", lists.unreadable);
  await merge("practice", lists.practice);
  if (!(await withDatabase((db) => commit(db, [...changes.values()]), true))) {
    throw failure(STORAGE, "One of its games was being played in another tab. Try again.");
  }
  return { added, of: count ?? 0, settings };
};

function parse(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw failure("FormatError", "That file is cut off, or is not a Surefoot backup.");
  }
}

async function forEach<T>(items: T[], visit: (item: T, index: number) => Promise<void>) {
  for (const [index, item] of items.entries()) {
    await visit(item, index);
    report("backup", Math.floor((100 * index) / items.length));
    await nextTask();
  }
}
