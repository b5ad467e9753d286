/** What the board on the screen tells the cards around it. */

import { Store } from "../lib/store.ts";

export interface Sight {
  /** The part of the window in which tiles can be seen. */
  area: () => DOMRect;
  /** The tiles that no card should hide, the most important last. */
  tiles: readonly HTMLElement[];
}

export const sight = new Store<Sight | null>(null);
