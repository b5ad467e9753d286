/** Keeps the second half of a double tap from landing on whatever the first half uncovered. */

import { distance, type Point } from "../board/geometry.ts";

/** A press this soon after another has lifted, in milliseconds, and this near, in pixels. */
const SOON = 500;
const NEAR = 24;

function pressableAt({ clientX, clientY }: Point): Element | null {
  const element = document.elementFromPoint(clientX, clientY);
  return element?.closest("a, button, label") ?? element;
}

/**
 * Drops a press that repeats the last one, if what that one pressed is no longer there: a dialog
 * or a card has opened or closed, or the board has scrolled. Gives a function that stops it.
 */
export function guardDoubleTaps(): () => void {
  let first: { at: Point; pressed: Element | null } | undefined;
  let lifted = -Infinity;
  let dropping = false;

  const drop = (event: MouseEvent) => {
    if (!dropping || event.timeStamp - lifted >= SOON) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  const onDown = (event: PointerEvent) => {
    dropping =
      first !== undefined &&
      event.timeStamp - lifted < SOON &&
      distance(first.at, event) < NEAR &&
      ![first.at, event].map(pressableAt).includes(first.pressed);
    if (dropping) drop(event);
    else first = { at: event, pressed: pressableAt(event) };
  };
  const onUp = (event: PointerEvent) => {
    lifted = event.timeStamp;
  };
  const onKey = () => {
    first = undefined;
    dropping = false;
  };

  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  addEventListener("pointerdown", onDown, options);
  addEventListener("pointerup", onUp, options);
  addEventListener("keydown", onKey, options);
  addEventListener("click", drop, options);
  return () => stop.abort();
}
