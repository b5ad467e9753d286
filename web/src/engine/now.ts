import type { Now } from "../contract/types.ts";
import { today } from "../lib/format.ts";
import { randomHex } from "../lib/hex.ts";

/** The time, the date and some chance, for the engine. `at` is an input's own timestamp. */
export function now(at = performance.now()): Now {
  return { at: Math.round(at), date: Date.now(), day: today(), seed: randomHex(16) };
}
