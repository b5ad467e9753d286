/** Tells a touch that stops a gliding board from one that is meant for a tile. */

/** A finger that lands within this many milliseconds of a glide was sent to stop it. */
const REACTION = 200;

/**
 * Gives a function that says whether the board is gliding, or was a moment ago. `onGlide` is
 * called as it moves. Only a scroll that a finger began counts, and not one that the page made.
 */
export function watchGlide(
  frame: HTMLElement,
  onGlide: () => void,
  signal: AbortSignal,
): () => boolean {
  let flung = false;
  let glided = -Infinity;
  const onScroll = () => {
    if (!flung) return;
    glided = performance.now();
    onGlide();
  };
  // The browser cancels a pointer when it takes it for a scroll. Safari sends no `scrollend`.
  for (const type of ["pointercancel", "pointerup", "scrollend"]) {
    const note = () => {
      flung = type === "pointercancel";
    };
    frame.addEventListener(type, note, { signal });
  }
  frame.addEventListener("scroll", onScroll, { signal });
  return () => performance.now() - glided < REACTION;
}
