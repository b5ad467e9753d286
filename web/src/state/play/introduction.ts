import type { View, Words } from "../../contract/types.ts";
import { timeText } from "../../lib/format.ts";

export const TRIAL = "This is not ranked, and your history stays as it is.";

/** What to say of a board that is not a fresh one. */
export function introduction({ origin, day, beat }: View): Words | null {
  if (origin === "fresh") return null;
  const title = {
    retry: "The same board again",
    imported: "A board from a file",
    daily: `The daily board for ${day}`,
    challenge:
      beat === null ? "A challenge: clear this board" : `A challenge: beat ${timeText(beat)}`,
  }[origin];
  return { title, text: "Start from the marked tile. This game is not ranked." };
}
