import type { ComponentType } from "preact";
import { engine } from "../engine/client.ts";
import { Card } from "../panels/cards.tsx";
import { Button } from "../panels/controls.tsx";
import { Dialogs } from "../panels/Dialogs.tsx";
import { Header } from "../panels/Header.tsx";
import { GameScreen } from "../play/GameScreen.tsx";
import { useAnswer } from "./hooks.ts";
import { spoken } from "./messages.ts";
import { type Route, route, showsGame } from "./route.ts";
import { useStore } from "./store.ts";

export function App() {
  const current = useStore(route);
  const failed = useStore(engine) === "failed";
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
    import("../screens/index.ts").then(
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
      {useStore(spoken)}
    </div>
  );
}
