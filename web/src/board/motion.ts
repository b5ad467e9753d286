/** Motion for a spread, a loss and a win. The tiles have already changed: this delays nothing. */

import type { Size } from "../contract/types.ts";
import { isOpen, placeOf } from "./geometry.ts";

/** Past this many tiles the motion would cost frames. */
const MOST = 160;

const SPREAD = [{ backgroundColor: "var(--sunk)", offset: 0 }];
const POP = [{ transform: "none" }, { transform: "scale(1.18)" }, { transform: "none" }];

export function ripple(cells: HTMLElement[], turned: number[], from: number, size: Size): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || turned.length > MOST) return;
  const [row, column] = placeOf(from, size.columns);
  for (const tile of turned) {
    const cell = cells[tile];
    const face = cell?.dataset.face;
    if (!cell || face === "H" || (turned.length === 1 && face !== "X")) continue;
    const [r, c] = placeOf(tile, size.columns);
    const delay = Math.min(Math.hypot(r - row, c - column), 12);
    if (isOpen(face)) cell.animate(SPREAD, { duration: 120, delay: delay * 12, fill: "backwards" });
    else cell.animate(POP, { duration: 260, delay: delay * 25, easing: "ease-out" });
  }
}
