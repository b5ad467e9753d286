/** How one step of a proof is drawn on the board. What it says is all the engine's. */

import type { Picture, Risk } from "../contract/types.ts";
import { tr, trPlural } from "../lib/language.ts";
import { partsOf } from "../state/text.ts";
import type { Orientation } from "./orientation.ts";

export type Argument = Picture & { guess?: Risk | null };

/** What an argument adds to a tile, beyond its mark. Any tile that has one is left undimmed. */
export interface Adornment {
  outline?: number;
  shared?: boolean;
  /** A small figure on its corner, and that in words. */
  corner?: [shown: string, spoken: string];
  percent?: number;
}

/** There are this many outlines. Each differs from the others in its line or its shape. */
const OUTLINES = 6;

/** Numbers that the text does not tell apart all have the first. */
export function outlineOf(place: number, { text }: Argument): number {
  const hasChips = partsOf(text).some((part) => typeof part !== "string" && part.kind === "chip");
  return hasChips ? place % OUTLINES : 0;
}

export function adornments(argument: Argument): Map<number, Adornment> {
  const { area, clues, shared, supposed, guess } = argument;
  const adorned = new Map<number, Adornment>(area.map((tile) => [tile, {}]));
  const add = (tile: number, more: Adornment) =>
    adorned.set(tile, { ...adorned.get(tile), ...more });
  clues.forEach(({ tile, needs }, place) => {
    add(tile, { outline: outlineOf(place, argument) });
    if (needs === null) return;
    // Translators: said of a number on the board that lacks so many mines.
    const spoken = trPlural("needs {count} more", "needs {count} more", needs);
    add(tile, { corner: [String(needs), spoken] });
  });
  for (const tile of shared) add(tile, { shared: true });
  if (supposed !== null) add(supposed, { corner: ["?", tr("question mark")] });
  if (guess) add(guess.tile, { percent: guess.percent });
  return adorned;
}

/** The label of the striped tiles. It sits clear of them and of the marks, on the nearer side. */
export function labelOf(argument: Argument, orientation: Orientation): HTMLElement | null {
  const { holds, shared, clues, safe, mines, knownMines } = argument;
  if (!holds || shared.length === 0) return null;
  const rows = [...shared, ...safe, ...mines, ...knownMines, ...clues.map(({ tile }) => tile)].map(
    (tile) => orientation.placeOf(tile)[0],
  );
  const [top, bottom] = [Math.min(...rows), Math.max(...rows)];
  const middle = (axis: 0 | 1) =>
    shared.reduce((sum, tile) => sum + orientation.placeOf(tile)[axis], 0) / shared.length;
  const roomBelow = bottom < orientation.rows - 1;
  const above = top > 0 && (!roomBelow || middle(0) - top <= bottom - middle(0));

  const label = document.createElement("span");
  label.className = "holds";
  label.textContent = holds;
  label.setAttribute("aria-hidden", "true");
  label.toggleAttribute("data-above", above || !roomBelow);
  label.style.setProperty("--down", String(above ? top : bottom + 1));
  label.style.setProperty("--from-left", String(middle(1) + 0.5));
  label.style.setProperty("--from-right", String(orientation.columns - middle(1) - 0.5));
  return label;
}
