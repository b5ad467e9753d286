/** The offline cache, and how a new release takes over. */

import { route } from "../state/route.ts";

/**
 * A new release is cached and installed in the background. A tab moves to it by reloading,
 * which loses nothing, and only where nobody is interrupted: between screens, or out of sight.
 */
export function goOffline(canReload: () => boolean): void {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let installed = workers.controller !== null;
  let outdated = false;
  workers.addEventListener("controllerchange", () => {
    outdated = installed;
    installed = true;
  });
  const takeOver = () => {
    if (outdated && canReload()) location.reload();
  };
  route.subscribe(({ name }) => name !== "" && takeOver());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && route.value.name === "") takeOver();
  });
  workers.register("sw.js").catch(() => {});
}
