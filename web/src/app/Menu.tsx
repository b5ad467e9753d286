import { tr } from "../lib/language.ts";
import { useStore } from "../lib/store.ts";
import { device } from "../state/device.ts";
import { dialog } from "../state/dialog.ts";
import { showOdds } from "../state/play/moves.ts";
import type { Play } from "../state/play/play.ts";
import { isFinished } from "../state/play/state.ts";
import { PLACES, route, showsGame } from "../state/route.ts";
import { Switch } from "../ui/controls.tsx";

const close = () => dialog.set(null);

/** That closes the menu too. To close it first would draw the old screen once more. */
const changesScreen = (href: string) => href.startsWith("#") && href !== location.hash;

export function Menu({ play }: { play: Play }) {
  const { keys } = useStore(device);
  return (
    <>
      <nav class="menu" aria-label={tr("Menu")}>
        {PLACES.map(([href, name, about]) => (
          <a key={href} href={href} onClick={() => changesScreen(href) || close()}>
            {name} <small>{about}</small>
          </a>
        ))}
        <button type="button" onClick={() => dialog.set({ name: "settings" })}>
          {tr("Settings")}
        </button>
        {keys && (
          <button type="button" onClick={() => dialog.set({ name: "keys" })}>
            {tr("Keys")}
          </button>
        )}
      </nav>
      {showsGame(route.value) && <OddsSwitch play={play} />}
    </>
  );
}

function OddsSwitch({ play }: { play: Play }) {
  const { view, showOdds: shown } = useStore(play.state);
  if (isFinished(view)) return null;
  const change = (on: boolean) => {
    close();
    showOdds(play, on);
  };
  return (
    <Switch on={shown} onChange={change}>
      {tr("Show odds")} {view.ranked && <small>{tr("This game then sets no best time.")}</small>}
    </Switch>
  );
}
