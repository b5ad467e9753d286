/** Word between this site's tabs. */

const channel = new BroadcastChannel("surefoot");
const RELOAD = null;

/** Says that a game was played here, so that any other tab that shows it stands down. */
export function tellTabs(id: string): void {
  channel.postMessage(id);
}

/** After the player's data is deleted, no tab may go on holding some of it. */
export function reloadAllTabs(): void {
  channel.postMessage(RELOAD);
  location.reload();
}

export function onPlayedElsewhere(listener: (id: string) => void): void {
  channel.onmessage = ({ data }) => (data === RELOAD ? location.reload() : listener(data));
}
