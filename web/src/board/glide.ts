/** Tells a touch that stops a gliding board from one that is meant for a tile. */

/** A finger that lands within this many milliseconds of a glide was sent to stop it. */
const REACTION = 400;

/**
 * Gives a function that says whether a touch met the board gliding, or all but. `onGlide` is
 * called as it moves. Only a scroll that a finger began counts, and not one that the page made.
 */
export function watchGlide(
  frame: HTMLElement,
  onGlide: () => void,
  signal: AbortSignal,
): (touch: Event) => boolean {
  let flung = false;
  let glided = -Infinity;
  const onMotion = () => {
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
  frame.addEventListener("scroll", onMotion, { signal });
  // A busy page may hear of the next touch before it hears of the glide that this lift began.
  frame.addEventListener("touchend", onMotion, { signal, passive: true });
  return (touch) => touch.timeStamp - glided < REACTION;
}
