/**
 * Copies of what the database has refused. They go to key-value storage, where a reload and other
 * tabs find them. The page never looks inside one.
 */

import type { Api } from "../contract/api.ts";
import { ask, unsavedChanges } from "../engine/client.ts";
import { Store } from "../lib/store.ts";
import { namesFrom, recall, remember } from "./storage.ts";

const PREFIX = "held.";

/** Whether any game, practice or report is waiting to be saved. */
export const unsaved = new Store(false);

/** The names of the copies that this tab's engine knows of. */
const known = new Set<string>();

unsavedChanges.subscribe(({ copies, any }) => {
  for (const [name, row] of Object.entries(copies)) {
    remember("localStorage", PREFIX + name, row && { row });
    if (row) known.add(name);
    else known.delete(name);
  }
  if (any !== unsaved.value) unsaved.set(any);
});

/** Gives the engine any copies that another tab has made. One that has `restarted` gets them all. */
export async function adoptCopies(restarted?: Api): Promise<void> {
  if (restarted) known.clear();
  const names = namesFrom(PREFIX).filter((name) => !known.has(name));
  if (names.length === 0) return;
  for (const name of names) known.add(name);
  const copies = Object.fromEntries(
    names.map((name) => [name, recall("localStorage", PREFIX + name).row ?? null]),
  );
  const adopt = (api: Api) => api.call("play.adopt", { copies });
  await (restarted ? adopt(restarted) : ask(adopt));
}
