/** Small values in the browser's key-value storage, which may be blocked, full or scribbled on. */

type Area = "localStorage" | "sessionStorage";

const VERSION = 1;
const PREFIX = "surefoot.";

/** The fields stored under a name, none of them to be trusted. */
export function recall(area: Area, name: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(window[area].getItem(PREFIX + name) ?? "") };
  } catch {
    return {};
  }
}

export function remember(area: Area, name: string, fields: object): void {
  try {
    window[area].setItem(PREFIX + name, JSON.stringify({ ...fields, version: VERSION }));
  } catch {
    // The game's own save fails in the same way, and that is where the player is told.
  }
}

export function forgetAll(): void {
  try {
    for (const area of [localStorage, sessionStorage]) {
      for (const key of Object.keys(area)) if (key.startsWith(PREFIX)) area.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}

/** Asks the browser not to clear our storage when space runs low. Firefox would prompt for it. */
export function askToKeep(): void {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
