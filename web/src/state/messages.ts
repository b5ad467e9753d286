/** What the page tells the player: aloud to a screen reader, and in a card when it matters. */

import { CANCELLED, isKind } from "../contract/errors.ts";
import type { Words } from "../contract/types.ts";
import { Store } from "../lib/store.ts";
import { plain } from "./text.ts";

export interface Notice extends Words {
  action?: { label: string; run: () => void };
}

export const spoken = new Store("");
export const notice = new Store<Notice | null>(null);

export function announce(text: string): void {
  // A live region stays silent unless its text changes.
  spoken.set(spoken.value === text ? `${text}\u00a0` : text);
}

export function announceWords({ title, text, spoken = text }: Words): void {
  announce(`${title}\n${plain(spoken)}`);
}

export function notify(message: Notice): void {
  notice.set(message);
  announceWords(message);
}

/** A handler that shows why something failed. To be cancelled is no failure. */
export function explain(title: string): (error: unknown) => void {
  return (error) => {
    if (isKind(error, CANCELLED)) return;
    // Anything but the engine's own refusals and ours is a fault, and its text is for developers.
    const fault =
      !(error instanceof Error) || /^(Python|Type|Range|Syntax|)Error$/.test(error.name);
    if (fault) console.error(error);
    notify({ title, text: fault ? "Something went wrong. Reload and try again." : error.message });
  };
}
