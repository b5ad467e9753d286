/**
 * Where a board is in its frame, and how large. The browser scrolls it. A zoom under way only
 * scales the tiles as a picture, and they are laid out afresh once, when it settles.
 */

import type { Facing } from "./facing.ts";
import { fittingSide, LARGEST, type Room, type Use, wholeSide } from "./fit.ts";
import type { Point } from "./geometry.ts";

export interface Parts {
  /** Scrolls. */
  frame: HTMLElement;
  /** Has the size that the board appears to have. */
  extent: HTMLElement;
  tiles: HTMLElement;
  /** Lies over the frame, and marks each edge that has tiles beyond it. */
  edges: HTMLElement;
}

/** A point of the board, measured in tiles from its top left corner. */
export type Spot = [down: number, across: number];

/** Tiles smaller than this can be neither read nor aimed at. */
const TINY = 12;

export class Viewport {
  readonly #parts: Parts;
  readonly #facing: Facing;
  #room: Room = { width: 0, height: 0, cards: 0, folded: 0 };
  /** A tile's side in pixels: as it appears, as it is laid out, and as it is without a zoom. */
  #side = 0;
  #laidOut = 0;
  #usual = 0;

  constructor(parts: Parts, facing: Facing) {
    this.#parts = parts;
    this.#facing = facing;
    parts.frame.scrollTo(0, 0);
  }

  get side(): number {
    return this.#side;
  }

  get tiny(): boolean {
    return this.#side < Math.min(TINY, this.#usual);
  }

  /** Measures the frame, and sizes the tiles to it unless a size is `chosen`. A zoom is kept. */
  fit(chosen: number, use: Use): void {
    const { frame } = this.#parts;
    const style = getComputedStyle(frame);
    const length = (name: string) => Number.parseFloat(style.getPropertyValue(name)) || 0;
    const { offsetWidth: width, offsetHeight: height } = frame;
    this.#room = { width, height, cards: length("--cards"), folded: length("--folded") };
    const zoomed = this.#side !== this.#usual;
    this.#usual = chosen || fittingSide(this.#facing, this.#room, use);
    this.#resize(zoomed ? this.#side : this.#usual);
    this.settle();
  }

  spotAt({ clientX, clientY }: Point): Spot {
    const { left, top } = this.#parts.extent.getBoundingClientRect();
    return [(clientY - top) / this.#side, (clientX - left) / this.#side];
  }

  /** The tile that can be seen at a point of the window, if any. */
  tileAt(point: Point): number | null {
    const seen = document.elementFromPoint(point.clientX, point.clientY);
    if (!this.#parts.extent.contains(seen)) return null;
    const [down, across] = this.spotAt(point);
    return this.#facing.tileAt(Math.floor(down), Math.floor(across));
  }

  /** Scales the tiles, and scrolls a spot of the board as near as it can to a point. */
  zoom(side: number, [down, across]: Spot, to: Point): void {
    this.#resize(side);
    const [nowDown, nowAcross] = this.spotAt(to);
    const [left, top] = [(across - nowAcross) * this.#side, (down - nowDown) * this.#side];
    this.#parts.frame.scrollBy({ left, top, behavior: "instant" });
    this.markEdges();
  }

  /** Ends a zoom on a whole number of pixels, so that tiles are sharp. */
  settle(around?: Point): void {
    const side = Math.round(this.#side);
    const spot = around && this.spotAt(around);
    this.#laidOut = side;
    this.#parts.tiles.style.setProperty("--tile", `${side}px`);
    this.#parts.tiles.toggleAttribute("data-tiny", side < TINY);
    if (spot) this.zoom(side, spot, around);
    else this.#resize(side);
    this.markEdges();
  }

  /** Shows the board from its first tile, with no zoom. */
  reset(): void {
    this.#resize(this.#usual);
    this.#parts.frame.scrollTo(0, 0);
    this.settle();
  }

  /** Goes back to tiles of the usual size, around a point. */
  unzoom(around: Point): void {
    this.zoom(this.#usual, this.spotAt(around), around);
    this.settle();
  }

  /** Scrolls as little as shows some tiles with their neighbours; the last one surely. */
  reveal(tiles: readonly number[]): void {
    const { frame } = this.#parts;
    const side = this.#side;
    const nearest = (now: number, span: number, index: number) => {
      const margin = span >= 3 * side ? side : 0;
      return Math.min(Math.max(now, (index + 1) * side + margin - span), index * side - margin);
    };
    let [left, top] = [frame.scrollLeft, frame.scrollTop];
    for (const tile of tiles) {
      const [row, column] = this.#facing.placeOf(tile);
      left = nearest(left, frame.clientWidth, column);
      top = nearest(top, frame.clientHeight - this.#room.folded, row);
    }
    frame.scrollTo(left, top);
  }

  /** The part of the window in which tiles can be seen. */
  area(): DOMRect {
    const frame = this.#parts.frame.getBoundingClientRect();
    const board = this.#parts.extent.getBoundingClientRect();
    const [left, top] = [Math.max(frame.left, board.left), Math.max(frame.top, board.top)];
    const right = Math.min(frame.right, board.right);
    return new DOMRect(left, top, right - left, Math.min(frame.bottom, board.bottom) - top);
  }

  markEdges(): void {
    const { frame, extent, edges } = this.#parts;
    const [seen, board] = [frame.getBoundingClientRect(), extent.getBoundingClientRect()];
    const beyond = {
      top: seen.top - board.top,
      right: board.right - seen.right,
      bottom: board.bottom - seen.bottom,
      left: seen.left - board.left,
    };
    for (const [edge, pixels] of Object.entries(beyond)) {
      edges.toggleAttribute(`data-${edge}`, pixels > this.#side / 4);
    }
  }

  /** The board is centred in the room that cards leave, whether or not there are any. */
  #resize(wanted: number): void {
    const { rows, columns } = this.#facing;
    const least = Math.min(wholeSide(this.#facing, this.#room), this.#usual);
    const side = Math.min(Math.max(wanted, least), LARGEST);
    const spare = this.#room.height - this.#room.cards - rows * side;
    this.#side = side;
    Object.assign(this.#parts.extent.style, {
      width: `${columns * side}px`,
      height: `${rows * side}px`,
      marginTop: `${Math.max(0, Math.floor(spare / 2))}px`,
    });
    const scaled = side !== this.#laidOut;
    this.#parts.tiles.style.transform = scaled ? `scale(${side / this.#laidOut})` : "";
    this.#parts.tiles.style.willChange = scaled ? "transform" : "";
  }
}
