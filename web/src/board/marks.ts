import type { Picture } from "../contract/types.ts";
import type { Mark } from "./names.ts";

/** Marks for lists of tiles. A later list wins a tile, and is the surer to be scrolled into view. */
export function marking(lists: Partial<Record<Mark, readonly number[]>>): Map<number, Mark> {
  const entries = Object.entries(lists) as [Mark, number[]][];
  return new Map(entries.flatMap(([mark, tiles]) => tiles.map((tile) => [tile, mark] as const)));
}

/** More mines of a kind than this would drown an argument, and are drawn quietly. */
const FEW = 8;

export function stepMarks(step: Picture): Map<number, Mark> {
  const { clues, wouldBeMines, wouldBeSafe, mines, safe, knownMines, knownSafe } = step;
  return marking({
    clue: clues.map(({ tile }) => tile),
    wouldBeMine: wouldBeMines,
    wouldBeSafe,
    mine: mines,
    known: knownMines,
    plain: [knownMines, mines].flatMap((tiles) => (tiles.length > FEW ? tiles : [])),
    knownSafe,
    safe,
  });
}
