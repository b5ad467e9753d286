/** Fingers and pens: a tap, a hold, or else a scroll or a pinch that changes no tile. */

import type { Press } from "../contract/gestures.ts";
import type { Grid } from "./grid.ts";

/** How far a finger may wander, in pixels, and still be tapping. */
const SLOP = 10;

interface Contact {
  down: PointerEvent;
  tile: number;
  timer: number;
  cue: HTMLElement;
}

/** The hold is our own timer, as iOS sends no `contextmenu`. */
export class Touch {
  #contact: Contact | null = null;
  readonly #grid: Grid;
  readonly #press: Press;
  readonly #hold: () => number;

  constructor(grid: Grid, press: Press, hold: () => number) {
    this.#hold = hold;
    this.#grid = grid;
    this.#press = press;
  }

  handle(event: PointerEvent): void {
    if (event.type === "pointerdown") {
      this.#begin(event);
      return;
    }
    if (this.#contact?.down.pointerId !== event.pointerId) return;
    const { down, tile } = this.#contact;
    const strayed = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
    if (event.type === "pointermove" && !strayed) return;
    this.cancel();
    if (event.type !== "pointerup" || strayed) return;
    // A busy page can see the finger lift before the timer fires. That was still a hold.
    const held = event.timeStamp - down.timeStamp >= this.#hold();
    this.#press(held ? "flag" : "tap", tile, event);
  }

  cancel(): void {
    if (!this.#contact) return;
    clearTimeout(this.#contact.timer);
    this.#contact.cue.remove();
    this.#contact = null;
    this.#grid.release();
  }

  #begin(down: PointerEvent): void {
    this.cancel();
    const tile = this.#grid.tileAt(down);
    if (tile === null || !down.isPrimary) return;
    const hold = this.#hold();
    const cue = showCue(down, hold);
    const timer = window.setTimeout(() => {
      this.cancel();
      showCue(down, 0).classList.add("held");
      navigator.vibrate?.(20);
      this.#press("flag", tile, { timeStamp: down.timeStamp + hold });
    }, hold);
    this.#contact = { down, tile, timer, cue };
    this.#grid.sink(tile);
  }
}

/** A ring, wider than a fingertip, that closes in during the hold and flashes when it registers. */
function showCue({ clientX, clientY }: PointerEvent, hold: number): HTMLElement {
  const cue = document.createElement("div");
  cue.className = "hold-cue";
  cue.style.translate = `${clientX}px ${clientY}px`;
  cue.style.setProperty("--hold", `${hold}ms`);
  cue.addEventListener("animationend", () => cue.remove());
  document.body.append(cue);
  return cue;
}
