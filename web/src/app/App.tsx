import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { asShown } from "../board/showing.ts";
import { engine } from "../engine/client.ts";
import { useStore } from "../lib/store.ts";
import { GameScreen } from "../screens/game/GameScreen.tsx";
import { spoken } from "../state/messages.ts";
import { type Route, route, showsGame } from "../state/route.ts";
import { Card } from "../ui/cards.tsx";
import { Button } from "../ui/controls.tsx";
import { guardDoubleTaps } from "../ui/doubleTap.ts";
import { Header } from "../ui/Header.tsx";
import { useAnswer } from "../ui/hooks.ts";
import { Dialogs } from "./Dialogs.tsx";

export function App() {
  const current = useStore(route);
  const failed = useStore(engine) === "failed";
  useLayoutEffect(guardDoubleTaps, []);
  return (
    <>
      {failed ? (
        <Unloaded what="The game’s engine" />
      ) : showsGame(current) ? (
        <GameScreen />
      ) : (
        <OtherScreen {...current} />
      )}
      <Dialogs />
      <Status />
    </>
  );
}

/** The other screens are no part of the first move's download. */
function OtherScreen({ name, value }: Route) {
  const load = () =>
    import("./screens.ts").then(
      ({ SCREENS }) => SCREENS,
      () => null,
    );
  const screens = useAnswer<Record<string, ComponentType<{ value: string }>> | null>(load, []);
  if (screens === null) return <Unloaded what="This screen" />;
  const Screen = screens?.[name];
  return Screen ? <Screen key={`${name}=${value}`} value={value} /> : null;
}

function Unloaded({ what }: { what: string }) {
  return (
    <>
      <Header />
      <main class="page">
        <Card
          title={`${what} could not load`}
          text="Check your connection and reload. Surefoot needs a browser with WebAssembly turned on. Your saved games are safe."
        />
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </main>
    </>
  );
}

function Status() {
  return (
    <div class="spoken" role="status">
      {asShown(useStore(spoken))}
    </div>
  );
}
