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

const SMALLEST = 24;
const LARGEST = 72;
const THUMB = 30;

/**
 * The tile size for some room: the whole board if that leaves tiles big enough, or else tiles
 * for a thumb in a frame that scrolls. A small board shrinks a little more before it scrolls.
 */
export function fitTile({ rows, columns }: Size, width: number, height: number): number {
  const whole = Math.floor(Math.min(width / columns, height / rows));
  const smallest = Math.max(rows, columns) <= 14 ? 20 : SMALLEST;
  if (whole >= smallest) return Math.min(whole, LARGEST);
  if (width > 800 && !matchMedia("(pointer: coarse)").matches) return SMALLEST;
  return Math.min(Math.max(Math.floor(height / rows), THUMB), 40);
}
