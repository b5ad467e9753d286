/** What the board on the screen tells the cards and the announcements around it. */

import { Store } from "../lib/store.ts";
import { turnWords } from "./facing.ts";

export const turned = new Store(false);

/** A sentence that gives true places, reworded to give the places on the screen. */
export function asShown(text: string): string {
  return turned.value ? turnWords(text) : text;
}

export interface Sight {
  /** The part of the window in which tiles can be seen. */
  area: () => DOMRect;
  /** The tiles that no card should hide, the most important last. */
  tiles: readonly HTMLElement[];
}

export const sight = new Store<Sight | null>(null);
