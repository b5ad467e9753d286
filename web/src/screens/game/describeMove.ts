import { placeOf } from "../../board/geometry.ts";
import { faceName } from "../../board/names.ts";
import type { View } from "../../contract/types.ts";
import { counted } from "../../lib/format.ts";
import { asShown, placeName } from "../../state/text.ts";

/** A move that opens more tiles than this is summed up, not read out. */
const READ_OUT = 4;

/** What the last move did, for a screen reader. */
export function describeMove({ changed, faces, columns, minesLeft }: View, tile: number): string {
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
  const shownAt = (at: number) => asShown(...placeOf(at, columns));
  if (changed.length <= READ_OUT) {
    const each = changed.map((at) => `${faceName(faces[at])} at ${placeName(shownAt(at))}`);
    return `${opened}: ${each.join("; ")}.`;
  }
  const span = (axis: 0 | 1) => {
    const lines = changed.map((at) => shownAt(at)[axis] + 1);
    return `${Math.min(...lines)} to ${Math.max(...lines)}`;
  };
  return `${opened}, in rows ${span(0)} and columns ${span(1)}.`;
}
