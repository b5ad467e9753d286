/** The board's elements. They are drawn by hand, tile by changed tile, as there may be 10,000. */

import type { Size } from "../contract/types.ts";
import { blockAround, isOpen, placeOf } from "./geometry.ts";
import { ripple } from "./motion.ts";
import { type Mark, placeName, tileName } from "./names.ts";

export interface Picture {
  faces: string;
  marks?: ReadonlyMap<number, Mark>;
  /** Each covered tile's chance of a mine. */
  percents?: readonly number[] | null;
  /** The tile that is being talked about, and one that it is being compared with. */
  current?: number | null;
  other?: number | null;
  /** Where the move that made this picture was played, for its motion. */
  from?: number | null;
}

export class Grid {
  readonly size: Size;
  faces = "";
  cursor = 0;
  readonly #frame: HTMLElement;
  readonly #element: HTMLElement;
  readonly #cells: HTMLElement[];
  readonly #drawn: string[] = [];
  #sunk: HTMLElement[] = [];
  #rising: number | undefined;

  constructor(frame: HTMLElement, element: HTMLElement, size: Size) {
    this.size = size;
    this.#frame = frame;
    this.#element = element;
    const row = part("row", "row");
    row.append(...Array.from({ length: size.columns }, () => part("tile", "gridcell")));
    element.replaceChildren(...Array.from({ length: size.rows }, () => row.cloneNode(true)));
    this.#cells = [...element.querySelectorAll<HTMLElement>(".tile")];
    this.moveCursor(0);
  }

  draw({ faces, marks, percents, current, other, from }: Picture): void {
    const turned: number[] = [];
    this.#cells.forEach((cell, tile) => {
      const face = faces[tile] ?? "H";
      const percent = percents && !isOpen(face) ? percents[tile] : undefined;
      const mark = marks?.get(tile) ?? certainty(face, percent);
      const odds = percent && !mark && face === "H" ? this.#nearness(tile, faces) : undefined;
      const ring = tile === current ? "main" : tile === other ? "other" : undefined;
      const look = mark || percent || ring ? [face, mark, percent, odds, ring].join() : face;
      const before = this.#drawn[tile] ?? "";
      if (look === before) return;
      this.#drawn[tile] = look;
      if (face !== this.faces[tile]) turned.push(tile);

      const place = placeName(tile, this.size.columns);
      cell.setAttribute("data-face", face);
      cell.setAttribute("aria-label", tileName(face, place, mark, percent));
      cell.textContent = odds ? String(percent) : isOpen(face) && face !== "0" ? face : "";
      if (look === face && before.length <= 1) return;
      setData(cell, "mark", mark);
      setData(cell, "odds", odds);
      setData(cell, "current", ring);
    });
    if (from != null && this.faces) ripple(this.#cells, turned, from, this.size);
    this.faces = faces;
    if (this.#rising && turned.length > 0) this.sink(null);
  }

  /** The tile at a point of the window, or null off the visible board. */
  tileAt({ clientX: x, clientY: y }: MouseEvent): number | null {
    const frame = this.#frame.getBoundingClientRect();
    const [across, down] = [x - frame.left, y - frame.top];
    if (across < 0 || down < 0) return null;
    if (across >= this.#frame.clientWidth || down >= this.#frame.clientHeight) return null;
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    const row = Math.floor(((y - top) * this.size.rows) / height);
    const column = Math.floor(((x - left) * this.size.columns) / width);
    const inside = row >= 0 && row < this.size.rows && column >= 0 && column < this.size.columns;
    return inside ? row * this.size.columns + column : null;
  }

  tileOf(target: EventTarget | null): number | null {
    const tile = this.#cells.indexOf(target as HTMLElement);
    return tile < 0 ? null : tile;
  }

  /** Shows a tile pressed, or the block around it as for a chord. */
  sink(tile: number | null, block = false): void {
    clearTimeout(this.#rising);
    this.#rising = undefined;
    for (const cell of this.#sunk) cell.classList.remove("sunk");
    const tiles = tile === null ? [] : block ? blockAround(tile, this.size) : [tile];
    this.#sunk = tiles.flatMap((each) => (this.faces[each] === "H" && this.#cells[each]) || []);
    for (const cell of this.#sunk) cell.classList.add("sunk");
  }

  /**
   * Lets sunk tiles rise with the next picture. To raise them now would flash them covered,
   * and spend the frame in which the engine's answer could have been shown.
   */
  release(): void {
    this.#rising ??= window.setTimeout(() => this.sink(null), 100);
  }

  /** The cursor's tile is the board's one tab stop. */
  moveCursor(tile: number, focus = false): void {
    const [from, to] = [this.#cells[this.cursor], this.#cells[tile]];
    if (!to) return;
    this.cursor = tile;
    if (!to.hasAttribute("tabindex")) to.tabIndex = 0;
    if (focus) to.focus({ preventScroll: true });
    if (from !== to) from?.removeAttribute("tabindex");
  }

  hasFocus(): boolean {
    return this.#element.contains(document.activeElement);
  }

  /** Scrolls the frame as little as shows some tiles with their neighbours; the last one surely. */
  reveal(tiles: readonly number[]): void {
    const frame = this.#frame;
    const side = this.#element.offsetWidth / this.size.columns;
    const nearest = (now: number, span: number, index: number) => {
      const margin = span >= 3 * side ? side : 0;
      return Math.min(Math.max(now, (index + 1) * side + margin - span), index * side - margin);
    };
    let [left, top] = [frame.scrollLeft, frame.scrollTop];
    for (const tile of tiles) {
      const [row, column] = placeOf(tile, this.size.columns);
      left = nearest(left, frame.clientWidth, column);
      top = nearest(top, frame.clientHeight, row);
    }
    frame.scrollTo(left, top);
  }

  /** Odds beside a number stand out; those of the untouched rest are all alike, and recede. */
  #nearness(tile: number, faces: string): string {
    return blockAround(tile, this.size).some((other) => isOpen(faces[other])) ? "near" : "far";
  }
}

function certainty(face: string, percent: number | undefined): Mark | undefined {
  return percent === 0 ? "safe" : percent === 100 && face === "H" ? "mine" : undefined;
}

function part(className: string, role: string): HTMLElement {
  const element = document.createElement("div");
  element.className = className;
  element.setAttribute("role", role);
  return element;
}

function setData(cell: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) cell.removeAttribute(`data-${name}`);
  else cell.setAttribute(`data-${name}`, value);
}
