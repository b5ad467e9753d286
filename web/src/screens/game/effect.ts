import { faceName, placeName } from "../../board/names.ts";
import type { View } from "../../contract/types.ts";
import { counted } from "../../lib/format.ts";

/** A move that opens more tiles than this is summed up, not read out. */
const READ_OUT = 4;

/** What the last move did, for a screen reader. */
export function effectOf({ changed, faces, columns, minesLeft }: View, tile: number): string {
  const face = faces[tile];
  if (!changed?.length) {
    if (face === "F") return "Nothing opened: that tile is flagged.";
    return "Nothing changed.";
  }
  if (face === "F" || face === "H") {
    return `${face === "F" ? "Flagged" : "Flag removed"}. ${counted(minesLeft, "mine")} left.`;
  }
  if (changed.length === 1 && changed[0] === tile) return `Opened: ${faceName(face)}.`;
  const opened = `Opened ${counted(changed.length, "tile")}`;
  if (changed.length <= READ_OUT) {
    const each = changed.map((at) => `${faceName(faces[at])} at ${placeName(at, columns)}`);
    return `${opened}: ${each.join("; ")}.`;
  }
  const span = (places: number[]) => `${Math.min(...places) + 1} to ${Math.max(...places) + 1}`;
  const rows = span(changed.map((at) => Math.floor(at / columns)));
  return `${opened}, in rows ${rows} and columns ${span(changed.map((at) => at % columns))}.`;
}
