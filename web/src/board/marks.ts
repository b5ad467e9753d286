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
  const { clues, wouldBeMines, wouldBeSafe, mines, known, safe } = step;
  const proved = mines.filter((tile) => !known.includes(tile));
  const plain = [known, proved].flatMap((tiles) => (tiles.length > FEW ? tiles : []));
  const clue = clues.map(({ tile }) => tile);
  return marking({
    clue,
    wouldBeMine: wouldBeMines,
    wouldBeSafe,
    mine: proved,
    known,
    plain,
    safe,
  });
}
