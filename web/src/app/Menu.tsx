import { useStore } from "../lib/store.ts";
import { OddsSwitch } from "../screens/game/OddsSwitch.tsx";
import { device } from "../state/device.ts";
import { dialog } from "../state/dialog.ts";
import { openAll, pickFiles } from "../state/files.ts";
import type { Play } from "../state/play/play.ts";
import { PLACES, route, showsGame } from "../state/route.ts";

const REPLAYS = ["#replays", "Replays", "Your games from elsewhere"];

export function Menu({ play }: { play: Play }) {
  const { keys } = useStore(device);
  const close = () => dialog.set(null);
  const openFile = () => {
    close();
    pickFiles("files", openAll);
  };
  return (
    <>
      <nav class="menu" aria-label="Everything">
        {[...PLACES, REPLAYS].map(([href, name, about]) => (
          <a key={href} href={href} onClick={close}>
            {name} <small>{about}</small>
          </a>
        ))}
        <button type="button" onClick={openFile}>
          Open a file <small>A board, position or replay</small>
        </button>
        <button type="button" onClick={() => dialog.set({ name: "settings" })}>
          Settings
        </button>
        {keys && (
          <button type="button" onClick={() => dialog.set({ name: "keys" })}>
            Keys
          </button>
        )}
      </nav>
      {showsGame(route.value) && <OddsSwitch play={play} onChange={close} />}
    </>
  );
}
