/** The keyboard. Keys work wherever the focus is, unless something there needs them. */

import type { Size } from "../contract/types.ts";
import { placeOf } from "./geometry.ts";

/** The key in lower case, or null if it belongs to the browser, a field, a dialog or a control. */
export function freeKey(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return null;
  if (document.querySelector("dialog[open]")) return null;
  const target = event.target as Element;
  if (target.matches("textarea, input[type=number]")) return null;
  // On a keyboard with no Latin letters, a letter goes by where it would be.
  const foreign = /^\P{ASCII}$/u.test(event.key) && event.code.startsWith("Key");
  const key = (foreign ? event.code.slice(3) : event.key).toLowerCase();
  if ((key === " " || key === "enter") && target.matches("a, button, input, summary")) return null;
  if (/^(arrow|home|end|page)/.test(key) && target.matches("[type=range], [type=radio], .side"))
    return null;
  return key;
}

/** Where a key takes the cursor, if it is a key that moves it. */
export function moved(key: string, tile: number, { rows, columns }: Size): number | undefined {
  const [row, column] = placeOf(tile, columns);
  const places: Record<string, [number, number]> = {
    arrowup: [Math.max(row - 1, 0), column],
    arrowdown: [Math.min(row + 1, rows - 1), column],
    arrowleft: [row, Math.max(column - 1, 0)],
    arrowright: [row, Math.min(column + 1, columns - 1)],
    home: [row, 0],
    end: [row, columns - 1],
    pageup: [0, column],
    pagedown: [rows - 1, column],
  };
  const place = places[key];
  return place && place[0] * columns + place[1];
}
