/** Where cards go when the board leaves them no room of their own. The board never gives way. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { centreOf } from "../board/geometry.ts";
import { type Sight, sight } from "../board/showing.ts";

/** Clear of the board, or over one end of it. */
export type PanelPosition = "clear" | "bottom" | "top";

/** With this many pixels below the board, cards scroll in them and never cover it. */
const ENOUGH = 180;

/** Keeps choosing a position for `cards`, whose parent is all the space that they could take. */
export function usePanelPosition(
  cards: RefObject<HTMLElement | null>,
  content: unknown,
): PanelPosition {
  const [position, setPosition] = useState<PanelPosition>("clear");
  useLayoutEffect(() => {
    const element = cards.current;
    const dock = element?.parentElement;
    if (!element || !dock) return;
    const choose = () => {
      if (!sight.value) return;
      const [space, board] = [dock.getBoundingClientRect(), sight.value.area()];
      const apart = space.left >= board.right || space.top >= board.bottom;
      const below = apart ? space.height : space.bottom - board.bottom;
      const limit = apart || below >= ENOUGH ? below : space.height / 2;
      dock.style.setProperty("--limit", `${limit}px`);
      const height = Math.min(element.scrollHeight, limit);
      // A board always leaves this much below it, if only at the end of its scroll.
      const always = Number.parseFloat(getComputedStyle(dock).getPropertyValue("--folded")) || 0;
      setPosition(
        height <= Math.max(below, always) ? "clear" : betterEnd(space, height, sight.value),
      );
    };
    choose();
    // A frame later, as the choice may itself resize the cards.
    const observer = new ResizeObserver(() => requestAnimationFrame(choose));
    observer.observe(element);
    const unsubscribe = sight.subscribe(choose);
    return () => {
      observer.disconnect();
      unsubscribe();
    };
  }, [content]);
  return position;
}

/** The end that leaves the most important tile in sight, or else the most of the others. */
function betterEnd(space: DOMRect, height: number, { tiles }: Sight): PanelPosition {
  const centres = tiles.map((tile) => centreOf(tile.getBoundingClientRect()));
  const harm = (top: number) => {
    const hidden = centres.map(
      ({ clientX: x, clientY: y }) =>
        x > space.left && x < space.right && y > top && y < top + height,
    );
    return hidden.filter(Boolean).length + (hidden.at(-1) ? hidden.length : 0);
  };
  return harm(space.top) < harm(space.bottom - height) ? "top" : "bottom";
}
