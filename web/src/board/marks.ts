import type { Picture } from "../contract/types.ts";
import type { Mark } from "./names.ts";

/** Marks for lists of tiles. A later list wins a tile, and is the surer to be scrolled into view. */
export function marking(lists: Partial<Record<Mark, readonly number[]>>): Map<number, Mark> {
  const entries = Object.entries(lists) as [Mark, number[]][];
  return new Map(entries.flatMap(([mark, tiles]) => tiles.map((tile) => [tile, mark] as const)));
}

export function stepMarks({ clues, mines, known, safe }: Picture): Map<number, Mark> {
  return marking({ clue: clues.map(({ tile }) => tile), mine: mines, known, safe });
}
