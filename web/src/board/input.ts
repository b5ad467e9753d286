/** Turns every kind of input on a board into gestures. */

import type { Press } from "../contract/gestures.ts";
import { announce } from "../state/messages.ts";
import type { Grid } from "./grid.ts";
import { freeKey, moved } from "./keys.ts";
import { Mouse } from "./mouse.ts";
import { neighbourhood } from "./names.ts";
import { Touch } from "./touch.ts";

export interface Handlers {
  /** The tile size in pixels, or 0 to fit; and how many milliseconds make a touch a hold. */
  settings: { tile: number; hold: number };
  onPress?: Press;
  /** Offered each free key first, with the cursor's tile. True means that it was used. */
  onKey?: (key: string, tile: number) => boolean;
}

/** A real click follows its own pointer events within this long. */
const TRAILING_CLICK = 700;

/** Listens until `signal` aborts. `handlers` gives null while the board takes no input. */
export function listen(
  frame: HTMLElement,
  grid: Grid,
  handlers: () => Handlers | null,
  signal: AbortSignal,
): void {
  const press: Press = (input, tile, when) => {
    grid.moveCursor(tile, true);
    handlers()?.onPress?.(input, tile, when);
  };
  const mouse = new Mouse(grid, press);
  const touch = new Touch(grid, press, () => handlers()?.settings.hold ?? 0);
  let onCover: PointerEvent | undefined;
  let pointing = false;
  let pointed = -Infinity;

  const onPointer = (event: PointerEvent) => {
    if (event.type === "pointerdown") {
      if (!handlers()) onCover = event;
      const ours = frame.contains(event.target as Node) && handlers()?.onPress;
      if (!ours || (onCover && isDouble(onCover, event))) {
        pointed = ours ? event.timeStamp : pointed;
        return touch.cancel();
      }
      pointing = event.buttons !== 0;
    }
    if (pointing) pointed = event.timeStamp;
    if (event.type === "pointerup" || event.type === "pointercancel") pointing = false;
    (event.pointerType === "mouse" ? mouse : touch).handle(event);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    document.addEventListener(type, onPointer, { signal });
  }

  // Screen readers and voice control send a click with no press before it.
  const onClick = (event: MouseEvent) => {
    const trailing =
      event.timeStamp - pointed < TRAILING_CLICK && (event.isTrusted || event.detail > 0);
    const tile = grid.tileOf(event.target);
    if (tile !== null && !trailing) press("tap", tile, event);
  };
  frame.addEventListener("click", onClick, { signal });

  const suppress = (event: Event) => event.preventDefault();
  frame.addEventListener("contextmenu", suppress, { signal });
  // The middle button would start scrolling, and any button would take the focus off the cursor.
  frame.addEventListener("mousedown", (event) => grid.tileAt(event) !== null && suppress(event), {
    signal,
  });

  const onKey = (event: KeyboardEvent) => {
    // A key may replace the game, and a press begun on one board must not end on another.
    if (!event.repeat && !event.ctrlKey) for (const pointer of [mouse, touch]) pointer.cancel();
    const key = freeKey(event);
    const active = handlers();
    if (key === null || !active) return;
    const to = moved(key, grid.cursor, grid.size);
    if (active.onKey?.(key, grid.cursor)) event.preventDefault();
    else if (to !== undefined || [" ", "enter", "f", "n"].includes(key)) {
      event.preventDefault();
      grid.moveCursor(to ?? grid.cursor, true);
      grid.reveal([grid.cursor]);
      if (to !== undefined || event.repeat) return;
      if (key === "n") announce(neighbourhood(grid.cursor, { ...grid.size, faces: grid.faces }));
      else press(key === "f" ? "flag" : "dig", grid.cursor, event);
    }
  };
  document.addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => touch.cancel());
}

/** Whether a press is the second half of a double tap. On the cover, that is no move. */
function isDouble(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < 300 && distance < 24;
}
