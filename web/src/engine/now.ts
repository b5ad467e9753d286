import type { Stamped } from "../contract/gestures.ts";
import type { Now } from "../contract/types.ts";
import { today } from "../lib/format.ts";
import { randomHex } from "../lib/hex.ts";

/** The time, the date and some chance, for the engine. `at` is an input's own timestamp. */
export function now(at = performance.now()): Now {
  return { at: Math.round(at), date: Date.now(), day: today(), seed: randomHex(16) };
}

/** No input waits this many milliseconds to be handled. */
const STALE = 10_000;

/** When an input was made. A stamp that cannot be right, such as iOS's 0, gives way to the clock. */
export function timeOf({ timeStamp }: Stamped): number {
  const clock = performance.now();
  const plausible = timeStamp > Math.max(clock - STALE, 0) && timeStamp < clock + STALE;
  return plausible ? timeStamp : clock;
}
