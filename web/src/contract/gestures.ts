/** What the player's inputs on a board are called, on their way to the engine. */

import type { Gesture } from "./types.ts";

/** How the Dig / Flag switch is set. */
export type Mode = "dig" | "flag";

/** A `tap` digs or flags, as the switch is set. */
export type Input = Gesture | "tap";
export type Press = (input: Input, tile: number, when: { timeStamp: number }) => void;

export function gestureOf(input: Input, mode: Mode): Gesture {
  if (input !== "tap") return input;
  return mode === "dig" ? "dig" : "mark";
}
