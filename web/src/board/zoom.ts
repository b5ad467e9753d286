/** A pinch, or Control with the wheel, zooms the board and not the page. */

import { distance, type Point, RESTING, SLOP } from "./geometry.ts";
import type { Spot, Viewport } from "./viewport.ts";

/** A wheel has no end event: a zoom is over after this many quiet milliseconds. */
const WHEEL_REST = 150;
/** Pixels of wheel that double the size, and the most that one event counts for. */
const DOUBLING = 80;
const NOTCH = 24;

interface Pinch {
  from: [Touch, Touch];
  side: number;
  spot: Spot;
  /** The point between the fingers, once they have moved. Until then they may be two taps. */
  middle?: Point;
}

/** Reads touch events, as pointer events stop once the browser takes a finger for a scroll. */
export function zoomByPinch(
  frame: HTMLElement,
  viewport: Viewport,
  onPinch: () => void,
  signal: AbortSignal,
): void {
  let pinch: Pinch | null = null;
  /** Where and when each finger landed, for as long as it has not moved. */
  const still = new Map<number, { at: Point; since: number; resting?: boolean }>();

  const pairOf = ({ touches }: TouchEvent): [Touch, Touch] | null => {
    const [one, other] = [...touches].filter(
      ({ target, identifier }) => frame.contains(target as Node) && !still.get(identifier)?.resting,
    );
    return one && other ? [one, other] : null;
  };
  const regrip = (event: TouchEvent) => {
    const { type, timeStamp, changedTouches } = event;
    if (pinch?.middle) viewport.settle(pinch.middle);
    for (const finger of still.values()) finger.resting ||= timeStamp - finger.since > RESTING;
    for (const at of changedTouches) {
      if (type === "touchstart") still.set(at.identifier, { at, since: timeStamp });
      else still.delete(at.identifier);
    }
    const from = pairOf(event);
    pinch = from && { from, side: viewport.side, spot: viewport.spotAt(between(...from)) };
  };
  const onMove = (event: TouchEvent) => {
    for (const touch of event.changedTouches) {
      const finger = still.get(touch.identifier);
      if (finger && distance(finger.at, touch) > SLOP) still.delete(touch.identifier);
    }
    const pair = pairOf(event);
    if (!pinch || !pair) return;
    if (event.cancelable) event.preventDefault();
    const { from, side, spot } = pinch;
    const travel = Math.max(distance(from[0], pair[0]), distance(from[1], pair[1]));
    if (!pinch.middle && travel <= SLOP) return;
    onPinch();
    still.clear();
    pinch.middle = between(...pair);
    viewport.zoom((side * distance(...pair)) / Math.max(distance(...from), 1), spot, pinch.middle);
  };

  for (const type of ["touchstart", "touchend", "touchcancel"] as const) {
    frame.addEventListener(type, regrip, { signal, passive: true });
  }
  frame.addEventListener("touchmove", onMove, { signal, passive: false });
}

/** A pinch on a trackpad arrives as this too. */
export function zoomByWheel(frame: HTMLElement, viewport: Viewport, signal: AbortSignal): void {
  let resting = 0;
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : NOTCH);
    const turn = Math.min(Math.max(pixels, -NOTCH), NOTCH);
    viewport.zoom(viewport.side * 2 ** (-turn / DOUBLING), viewport.spotAt(event), event);
    clearTimeout(resting);
    resting = window.setTimeout(() => signal.aborted || viewport.settle(event), WHEEL_REST);
  };
  frame.addEventListener("wheel", onWheel, { signal, passive: false });
}

function between(one: Point, other: Point): Point {
  return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
}
