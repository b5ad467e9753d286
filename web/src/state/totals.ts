/** The only thing that ever leaves the browser: after a win, its level and its whole seconds. */

import type { Win } from "../contract/types.ts";
import { settings } from "./settings.ts";

/** Where wins are counted. A static copy of the site has nowhere. */
export const TOTALS = document.querySelector<HTMLMetaElement>(
  "meta[name=surefoot-totals]",
)?.content;

/** This site's address, which is noted in the browser beside each win that it counts. */
export const SITE = new URL(".", location.href).href;

/** Sends a win, unless the player has said not to. The server's counts come if it took the time. */
export function reportWin({ level, seconds }: Win): Promise<object | null> | undefined {
  if (!TOTALS || !settings.value.report) return undefined;
  return fetch(TOTALS, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ level, seconds }),
    credentials: "omit",
    referrer: "",
  })
    .then(async (response) => (response.ok ? { ...(await response.json()) } : null))
    .catch(() => null);
}
