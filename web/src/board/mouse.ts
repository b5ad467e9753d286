/** The mouse, as speed players know it from the classic game. */

import type { Press } from "../contract/gestures.ts";
import { isOpen } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import type { Surface } from "./surface.ts";
import type { Viewport } from "./viewport.ts";

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;

/** A second button arrives as a move, not a press, so every event is read for its `buttons`. */
export class Mouse {
  #held = 0;
  /** What the next release does. After a chord, the other button's does nothing. */
  #release: "tap" | "chord" | "flag" | null = null;
  readonly #grid: Grid;
  readonly #viewport: Viewport;
  readonly #press: Press;

  constructor({ grid, viewport, press }: Surface) {
    this.#grid = grid;
    this.#viewport = viewport;
    this.#press = press;
  }

  handle(event: PointerEvent): void {
    // A drag that began elsewhere is not ours.
    if (!this.#held && event.type !== "pointerdown") return;
    const cancelled = event.type === "pointercancel";
    const held = cancelled ? 0 : event.buttons & (LEFT | RIGHT | MIDDLE);
    const tile = cancelled ? null : this.#viewport.tileAt(event);
    const [pressed, released] = [held & ~this.#held, this.#held & ~held];
    if (!this.#held && tile === null) return;
    this.#held = held;

    if (released) {
      if (this.#release && tile !== null) this.#press(this.#release, tile, event);
      this.#release = null;
      this.#grid.release();
    }
    if (pressed && tile !== null) this.#down(tile, event);
    if (this.#release !== "tap" && this.#release !== "chord") return;
    this.#grid.sink(tile, this.#release === "chord" || isOpen(this.#grid.faces[tile ?? -1]));
  }

  cancel(): void {
    this.#release = null;
    this.#grid.release();
  }

  #down(tile: number, event: PointerEvent): void {
    this.#grid.moveCursor(tile, true);
    // On a Mac, Control and a click is the right button.
    const right = this.#held === RIGHT || (this.#held === LEFT && event.ctrlKey);
    if (!right) this.#release = this.#held === LEFT ? "tap" : "chord";
    // On an open tile it may yet become half of a chord, and is only wasted if it does not.
    else if (isOpen(this.#grid.faces[tile])) this.#release = "flag";
    else this.#press("flag", tile, event);
  }
}
