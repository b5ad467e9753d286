import { dialog } from "../app/dialog.ts";
import { pickFile } from "../app/files.ts";
import { route, showsGame } from "../app/route.ts";
import { OddsSwitch } from "../play/OddsSwitch.tsx";

export const PLACES = [
  ["#daily", "Daily", "Today’s board, for everyone"],
  ["#learn", "Learn", "A first lesson, and drills"],
  ["#stats", "Stats", "Your times, past games and data"],
  ["guide/index.html", "Guide", "How to play, and how to play well"],
  ["#analyse", "Analyse", "Stuck in another Minesweeper?"],
];

export function Menu() {
  const close = () => dialog.set(null);
  const openFile = () => {
    close();
    pickFile();
  };
  return (
    <>
      <nav class="menu" aria-label="Everything">
        {PLACES.map(([href, name, about]) => (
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
        <button type="button" onClick={() => dialog.set({ name: "keys" })}>
          Keys
        </button>
      </nav>
      {showsGame(route.value) && <OddsSwitch onChange={close} />}
    </>
  );
}
