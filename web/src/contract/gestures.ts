/** What the player's inputs on a board are called, on their way to the engine. */

import type { Gesture } from "./types.ts";

/** How the Dig / Flag switch is set. */
export type Mode = "dig" | "flag";

/** A `tap` digs or flags, as the switch is set. */
export type Input = Gesture | "tap";
export type Stamped = { timeStamp: number };
export type Press = (input: Input, tile: number, when: Stamped) => void;

/** A request to bring some tiles into view. Each new object is acted on once. */
export interface Spotlight {
  tiles: readonly number[];
  /** Also puts the focus on the board. */
  focus?: boolean;
  /** Leaves the cursor where it is. Otherwise it goes to the last of the tiles. */
  keepCursor?: boolean;
}

export function gestureOf(input: Input, mode: Mode): Gesture {
  if (input !== "tap") return input;
  return mode === "dig" ? "dig" : "mark";
}
