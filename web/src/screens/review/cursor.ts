/** A replay's cursor: where it was at any time. Places are in tiles, on the board as it truly is. */

import type { Track } from "../../contract/types.ts";
import { countUntil } from "./playback.ts";

export interface Place {
  x: number;
  y: number;
  /** Whether any button was down. */
  pressed: boolean;
}

/** A cursor at rest leaves no points, so it took at most this many milliseconds to reach one. */
const STRIDE = 80;

export class Cursor {
  readonly #times: number[] = [];
  readonly #places: Place[] = [];

  constructor({ cursor, steps }: Track) {
    let [time, x, y] = [0, 0, 0];
    for (let at = 0; at < cursor.length; at += 4) {
      const [wait = 0, buttons = 0, across = 0, down = 0] = cursor.slice(at, at + 4);
      [time, x, y] = [time + wait, x + across, y + down];
      this.#times.push(time);
      this.#places.push({ x: (x + 0.5) / steps, y: (y + 0.5) / steps, pressed: buttons > 0 });
    }
  }

  /** Undefined for a game that has no cursor. */
  at(time: number): Place | undefined {
    const passed = countUntil(this.#times, time);
    const [from, to] = [this.#places[passed - 1], this.#places[passed]];
    if (!from || !to) return from ?? to;
    const [left = 0, arrives = 0] = this.#times.slice(passed - 1, passed + 1);
    const part = Math.max(0, 1 - (arrives - time) / Math.min(arrives - left, STRIDE));
    return { ...from, x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  }

  path(from: number, to: number): Place[] {
    const passed = this.#places.slice(countUntil(this.#times, from), countUntil(this.#times, to));
    return [this.at(from), ...passed, this.at(to)].filter((place) => place !== undefined);
  }
}
