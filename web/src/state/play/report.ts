/** The only thing that ever leaves the browser: after a win, its level and its whole seconds. */

import type { Summary } from "../../contract/types.ts";
import { settings } from "../settings.ts";

/** Where wins are counted. A static copy of the site has nowhere. */
export const TOTALS = document.querySelector<HTMLMetaElement>(
  "meta[name=surefoot-totals]",
)?.content;

/** Gives the server's counts if it took the time. */
export async function reportTime({
  level,
  seconds,
}: Summary): Promise<Record<string, unknown> | null> {
  if (seconds === null || !TOTALS || !settings.value.report) return null;
  const response = await fetch(TOTALS, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ level, seconds }),
    credentials: "omit",
    referrer: "",
  });
  return response.ok ? { ...(await response.json()) } : null;
}
