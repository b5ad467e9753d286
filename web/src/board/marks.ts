import type { Picture } from "../contract/types.ts";
import type { Mark } from "./names.ts";

/** Marks for lists of tiles. A later list wins a tile, and is the surer to be scrolled into view. */
export function marking(lists: Partial<Record<Mark, readonly number[]>>): Map<number, Mark> {
  const entries = Object.entries(lists) as [Mark, number[]][];
  return new Map(entries.flatMap(([mark, tiles]) => tiles.map((tile) => [tile, mark] as const)));
}

/** More known mines than this would drown an argument, and are drawn quietly. */
const FEW = 8;

export function stepMarks(step: Picture): Map<number, Mark> {
  const { clues, wouldBeMines, wouldBeSafe, mines, known, safe } = step;
  const clue = clues.map(({ tile }) => tile);
  return marking({
    clue,
    wouldBeMine: wouldBeMines,
    wouldBeSafe,
    mine: mines,
    [known.length > FEW ? "plain" : "known"]: known,
    safe,
  });
}
