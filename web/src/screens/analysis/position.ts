/** The position on the analysis board, and the edits to it. It outlasts a reload. */

import type { FacesWithTotal, Size } from "../../contract/types.ts";
import { Store } from "../../lib/store.ts";
import { openedPosition } from "../../state/files.ts";
import { recall, remember } from "../../state/storage.ts";

export const MAX_SIDE = 100;

const BLANK: FacesWithTotal = { rows: 9, columns: 9, mines: 10, faces: "H".repeat(81) };

function recalled(): FacesWithTotal {
  const { rows, columns, mines, faces } = { ...BLANK, ...recall("sessionStorage", "analysis") };
  return faces.length === rows * columns ? { rows, columns, mines, faces } : BLANK;
}

export const position = new Store(recalled());

position.subscribe((value) => remember("sessionStorage", "analysis", value));

/** The positions before the latest edits, the last one last. */
const earlier: FacesWithTotal[] = [];
const UNDOABLE = 200;

function edit(change: Partial<FacesWithTotal>): void {
  if (earlier.push(position.value) > UNDOABLE) earlier.shift();
  position.update(change);
}

export function canUndo(): boolean {
  return earlier.length > 0;
}

export function undo(): void {
  position.set(earlier.pop() ?? position.value);
}

function takeUp(opened: FacesWithTotal | null): void {
  if (!opened) return;
  const { rows, columns, mines, faces } = opened;
  edit({ rows, columns, mines, faces });
}
takeUp(openedPosition.value);
openedPosition.subscribe(takeUp);

export function paint(tile: number, face: string): void {
  const { faces } = position.value;
  edit({ faces: faces.slice(0, tile) + face + faces.slice(tile + 1) });
}

/** Keeps what was entered, from the top left. */
export function resize({ rows, columns }: Size, mines: number): void {
  const old = position.value;
  const lines = Array.from({ length: rows }, (_, row) =>
    old.faces
      .slice(row * old.columns, (row + 1) * old.columns)
      .slice(0, columns)
      .padEnd(columns, "H"),
  );
  edit({ rows, columns, mines, faces: lines.join("") });
}

export function clear(): void {
  edit({ faces: "H".repeat(position.value.faces.length) });
}
