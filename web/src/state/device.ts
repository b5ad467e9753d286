/** What the player has to play with, so that the page shows only controls that can be used. */

import { Store } from "../lib/store.ts";

const touch = navigator.maxTouchPoints > 0 || matchMedia("(any-pointer: coarse)").matches;

/** No browser says whether there is a keyboard, so one is assumed wherever there is a mouse. */
export const device = new Store({
  touch,
  keys: !touch || matchMedia("(any-pointer: fine)").matches,
});

// A pen or a keyboard that the browser did not report shows itself by being used.
addEventListener("pointerup", ({ pointerType }) => {
  if (/touch|pen/.test(pointerType) && !device.value.touch) device.update({ touch: true });
});
addEventListener("keydown", ({ target }) => {
  const mayBeOnScreen = target instanceof Element && target.matches("input, textarea");
  if (!mayBeOnScreen && !device.value.keys) device.update({ keys: true });
});
