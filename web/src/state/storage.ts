/**
 * Small values in the browser's key-value storage, which may be blocked, full or scribbled on.
 * What it refuses is kept in the tab's history entry instead, which outlasts a reload.
 */

import { attempt } from "../lib/attempt.ts";

type Area = "localStorage" | "sessionStorage";

const VERSION = 2;
const PREFIX = "surefoot.";

/** Browsers ignore a page that writes its history entry much over ten times a second. */
const BETWEEN_WRITES = 150;

const refused: Record<string, string> = { ...history.state?.refused };
let forgotten = false;
let nextWrite: ReturnType<typeof setTimeout> | undefined;

// Back and Forward come to an entry that has an older copy.
addEventListener("popstate", writeEntry);

/** The fields stored under a name, none of them to be trusted. */
export function recall(area: Area, name: string): Record<string, unknown> {
  const text = refused[PREFIX + name] ?? attempt(() => window[area].getItem(PREFIX + name));
  return { ...attempt(() => JSON.parse(text ?? "")) };
}

/** The rest of each name in local storage that starts a certain way. */
export function namesFrom(start: string): string[] {
  const keys = [...Object.keys(refused), ...(attempt(() => Object.keys(localStorage)) ?? [])];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}

/** Stores some fields under a name, or with null removes them. */
export function remember(area: Area, name: string, fields: object | null): void {
  if (forgotten) return;
  const key = PREFIX + name;
  const text = fields && JSON.stringify({ ...fields, version: VERSION });
  const before = refused[key];
  delete refused[key];
  try {
    if (text) window[area].setItem(key, text);
    else window[area].removeItem(key);
  } catch {
    if (text) refused[key] = text;
  }
  if (refused[key] === before || nextWrite) return;
  nextWrite = setTimeout(writeEntry, BETWEEN_WRITES);
  addEventListener("beforeunload", writeEntry);
}

function writeEntry(): void {
  clearTimeout(nextWrite);
  nextWrite = undefined;
  removeEventListener("beforeunload", writeEntry);
  attempt(() => history.replaceState(historyState(), ""));
}

/** Whether anything is kept only in this tab's history entry. */
export function isStorageRefused(): boolean {
  return Object.keys(refused).length > 0;
}

/** What every history entry of this tab must carry. */
export function historyState(): object {
  return { refused };
}

/** The page is about to reload, and nothing that it does until then is stored. */
export function forgetAll(): void {
  forgotten = true;
  for (const key of Object.keys(refused)) delete refused[key];
  writeEntry();
  attempt(() => {
    for (const area of [localStorage, sessionStorage]) {
      for (const key of Object.keys(area)) if (key.startsWith(PREFIX)) area.removeItem(key);
    }
  });
}

/** Asks the browser not to clear our storage when space runs low. Firefox would prompt for it. */
export function askToKeep(): void {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
