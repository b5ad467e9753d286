/** The keyboard. A key acts under the mouse if that moved last, and otherwise on the cursor. */

import { announce } from "../state/messages.ts";
import { distance, type Point } from "./geometry.ts";
import { freeKey, moved } from "./keys.ts";
import { neighbourhood } from "./names.ts";
import type { Surface } from "./surface.ts";

const ACTING = [" ", "enter", "f", "n"];

export class Keyboard {
  readonly #surface: Surface;
  #mouse: Point | null = null;
  #mouseLeads = false;

  constructor(surface: Surface) {
    this.#surface = surface;
    const { signal } = surface;
    document.addEventListener("pointermove", (event) => this.#onMove(event), { signal });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /** Puts the cursor on a tile, as the page asks. With none, it leads only a mouse that is away. */
  aim(tile: number | undefined, focus: boolean): void {
    const { grid } = this.#surface;
    grid.moveCursor(tile ?? grid.cursor, focus || grid.hasFocus());
    if (tile !== undefined || this.#underMouse() === null) this.#mouseLeads = false;
  }

  #underMouse(): number | null {
    return this.#mouse && this.#mouseLeads ? this.#surface.viewport.tileAt(this.#mouse) : null;
  }

  #onMove(event: PointerEvent): void {
    // A browser may report a move when only the page has moved.
    if (event.pointerType !== "mouse" || (this.#mouse && !distance(this.#mouse, event))) return;
    this.#mouse = event;
    this.#mouseLeads = true;
  }

  #onKey(event: KeyboardEvent): void {
    const { grid, handlers, press, show } = this.#surface;
    if (event.key === "Tab") this.#mouseLeads = false;
    const pointed = this.#underMouse();
    const key = freeKey(event, pointed !== null);
    const active = handlers();
    if (key === null || !active) return;
    const tile = pointed ?? grid.cursor;
    if (active.onKey?.(key, tile)) {
      event.preventDefault();
      return;
    }
    const to = moved(key, grid.cursor, grid.facing);
    if (to === undefined && !ACTING.includes(key)) return;
    event.preventDefault();

    // With the mouse off the board, the player has not seen the cursor: the key only shows it.
    const blind = this.#mouseLeads && pointed === null;
    if (to !== undefined || pointed === null) {
      this.aim(to ?? tile, true);
      show([grid.cursor]);
    }
    if (to !== undefined || blind || event.repeat) return;
    if (key === "n") announce(neighbourhood(tile, grid.faces, grid.facing));
    else press(key === "f" ? "flag" : "dig", tile, event);
  }
}
