/** A board on the page: its tiles, its viewport and its inputs, put together. */

import type { Spotlight } from "../contract/gestures.ts";
import type { Status } from "../contract/types.ts";
import { turned } from "../state/text.ts";
import type { Facing } from "./facing.ts";
import { buzz, type Happening, sound, wakeSpeaker } from "./feedback.ts";
import { Grid, type Picture } from "./grid.ts";
import { Keyboard } from "./keyboard.ts";
import { animate, settleMotionOnInput } from "./motion.ts";
import { listenToPointers } from "./pointers.ts";
import { sight } from "./showing.ts";
import type { Handlers, Surface } from "./surface.ts";
import { type Parts, Viewport } from "./viewport.ts";

export interface Scene extends Picture, Handlers {
  /** Where the move that made this picture was played, and how it left the game. */
  from?: number | null;
  status?: Status;
  covered: boolean;
}

export class LiveBoard {
  readonly #surface: Surface;
  readonly #keyboard: Keyboard;
  readonly #scene: () => Scene;
  readonly #stop = new AbortController();
  readonly #resizing: ResizeObserver;

  /** If the board `before` it only turned or changed its tile size, this keeps its place. */
  constructor(parts: Parts, facing: Facing, scene: () => Scene, before: LiveBoard | null) {
    const old = before ? before.#surface.grid : null;
    const focused = old?.hasFocus();
    const grid = new Grid(parts.tiles, facing);
    const viewport = new Viewport(parts, facing);
    const { signal } = this.#stop;
    const handlers = () => (scene().covered ? null : scene());
    const area = () => viewport.area();
    this.#scene = scene;
    this.#surface = {
      ...{ frame: parts.frame, grid, viewport, handlers, signal },
      press(input, tile, when) {
        grid.moveCursor(tile, true);
        handlers()?.onPress?.(input, tile, when);
        if (scene().settings.sound) wakeSpeaker();
      },
      dropPresses: () => dropPresses(),
      show(tiles) {
        viewport.reveal(tiles);
        sight.set({ area, tiles: tiles.flatMap((tile) => grid.cells[tile] ?? []) });
      },
    };
    const dropPresses = listenToPointers(this.#surface);
    scene().listen?.(this.#surface);
    settleMotionOnInput(this.#surface);
    this.#keyboard = new Keyboard(this.#surface);
    parts.frame.addEventListener("scroll", () => viewport.markEdges(), { signal });

    const fit = () => {
      const { settings, onPress } = scene();
      const pointer = matchMedia("(pointer: coarse)").matches ? "finger" : "mouse";
      viewport.fit(settings.tile, onPress ? pointer : "reading");
      sight.set({ area, tiles: sight.value?.tiles ?? [] });
    };
    fit();
    this.#resizing = new ResizeObserver(fit);
    this.#resizing.observe(parts.frame, { box: "border-box" });
    turned.set(facing.turned);
    if (old?.facing.size !== facing.size) return;
    grid.moveCursor(old.cursor, focused);
    this.#surface.show([...(scene().marks?.keys() ?? []), old.cursor]);
  }

  draw(): void {
    const scene = this.#scene();
    const changed = this.#surface.grid.draw(scene.covered ? { faces: "" } : scene);
    if (scene.from == null || changed.length === 0) return;
    const happening = happeningOf(scene, changed);
    animate(happening, scene.from, changed, this.#surface);
    if (scene.settings.haptics) buzz(happening);
    if (scene.settings.sound) sound(happening);
  }

  resetView(): void {
    this.#surface.viewport.reset();
  }

  spotlight({ tiles, focus = false, keepCursor }: Spotlight): void {
    this.#keyboard.aim(keepCursor ? undefined : tiles.at(-1), focus);
    // No one tile of a won board matters enough to scroll to, or to move a card for.
    this.#surface.show(this.#scene().status === "won" ? [] : tiles);
  }

  close(): void {
    this.#stop.abort();
    this.#resizing.disconnect();
    sight.set(null);
    turned.set(false);
  }
}

function happeningOf({ status, faces }: Scene, [first = 0, ...more]: number[]): Happening {
  if (status === "won" || status === "lost") return status;
  if (more.length > 0) return "spread";
  return faces[first] === "F" ? "flag" : faces[first] === "H" ? "unflag" : "open";
}
