/** Messages between this site's tabs. */

import { attempt } from "../lib/attempt.ts";
import { forgetAll } from "./storage.ts";

/** Firefox refuses one where the site's data is blocked. Tabs then share no games either. */
const channel = attempt(() => new BroadcastChannel("surefoot"));
const FORGET = null;

/** Says that a game has changed here, or with no `id` that something else that is stored has. */
export function tellTabs(id = ""): void {
  channel?.postMessage(id);
}

/** After the player's data is deleted, no tab may go on holding some of it. */
export function forgetInAllTabs(): void {
  channel?.postMessage(FORGET);
  forgetAndReload();
}

export function onChangeElsewhere(listener: (id: string) => void): void {
  channel?.addEventListener("message", ({ data }) =>
    data === FORGET ? forgetAndReload() : listener(data),
  );
}

function forgetAndReload(): void {
  forgetAll();
  location.reload();
}
