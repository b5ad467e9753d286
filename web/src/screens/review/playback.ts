/** Where a review is in its game: at rest before a move, or playing on the game's own clock. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Store } from "../../lib/store.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export const speed = new Store(1);

/** Real milliseconds that the covered board is shown for, and that the last click is. */
const MARGIN = 400;

export interface Playback {
  /** The next move, from 0 to the number of moves, which stands for the end. */
  move: number;
  /** A `paused` playback is between two moves. One that is `stopped` was taken to a move. */
  state: "playing" | "paused" | "stopped";
  /** The time on the game's clock. It changes at every frame, so only what draws it listens. */
  clock: Store<number>;
  jump: (move: number) => void;
  toggle: () => void;
}

/** `times` has the time of each move. */
export function usePlayback(times: number[], first: number): Playback {
  const timeOf = (move: number) => times[move] ?? times.at(-1) ?? 0;
  const [move, setMove] = useState(first);
  const [state, setState] = useState<Playback["state"]>("stopped");
  const clock = useMemo(() => new Store(timeOf(first)), []);

  const jump = (to: number) => {
    setState("stopped");
    setMove(to);
    clock.set(timeOf(to));
  };
  const toggle = () => {
    if (state === "stopped") {
      // A loss opens at its last move, from which there is next to nothing to watch.
      const from = move < times.length - 1 ? move : 0;
      setMove(from);
      // From just after the move before, so that a position lasts as long as it did for the player.
      clock.set(times[from - 1] ?? -MARGIN * speed.value);
    }
    setState(state === "playing" ? "paused" : "playing");
  };

  useLayoutEffect(() => {
    if (state !== "playing") return;
    let last: number | undefined;
    const tick = (now: number) => {
      const time = clock.value + (now - (last ?? now)) * speed.value;
      last = now;
      if (time >= timeOf(times.length) + MARGIN * speed.value) return jump(times.length);
      clock.set(time);
      setMove(countUntil(times, time));
      request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    const pauseIfHidden = () => document.hidden && setState("paused");
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener("visibilitychange", pauseIfHidden);
    };
  }, [state]);

  return { move, state, clock, jump, toggle };
}

/** How many of some rising times are no later than one. */
export function countUntil(times: readonly number[], time: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((times[middle] ?? 0) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}
