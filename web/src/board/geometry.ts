import type { Size } from "../contract/types.ts";

/** A tile and those that touch it, row by row. */
export function blockAround(tile: number, { rows, columns }: Size): number[] {
  const [row, column] = placeOf(tile, columns);
  const block: number[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++) {
    for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, columns - 1); c++) {
      block.push(r * columns + c);
    }
  }
  return block;
}

export function placeOf(tile: number, columns: number): [row: number, column: number] {
  return [Math.floor(tile / columns), tile % columns];
}

export function isOpen(face: string | undefined): boolean {
  return face !== undefined && face >= "0" && face <= "8";
}

/** A point of the window, such as an event or a touch. */
export interface Point {
  clientX: number;
  clientY: number;
}

/** How far a finger may wander, in pixels, and still be tapping. */
export const SLOP = 10;

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}

export function centreOf({ left, right, top, bottom }: DOMRect): Point {
  return { clientX: (left + right) / 2, clientY: (top + bottom) / 2 };
}

/** A finger that has been still for this many milliseconds while another acts is only resting. */
export const RESTING = 600;
