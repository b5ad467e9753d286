import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { marking } from "../../board/marks.ts";
import { useStore } from "../../lib/store.ts";
import { announce } from "../../state/messages.ts";
import { press, resume } from "../../state/play/moves.ts";
import type { Play } from "../../state/play/play.ts";
import { isFinished } from "../../state/play/state.ts";
import { route } from "../../state/route.ts";
import { settings } from "../../state/settings.ts";
import { unsaved } from "../../state/unsaved.ts";
import { Card, ProgressCard, Side } from "../../ui/cards.tsx";
import { Header } from "../../ui/Header.tsx";
import { ArgumentText, useReason } from "../../ui/reason.tsx";
import { Actions } from "./Actions.tsx";
import { Cover } from "./Cover.tsx";
import { describeMove } from "./describeMove.ts";
import { StartCard, UndoStrip, UnsavedCard } from "./GameCards.tsx";
import { Hud } from "./Hud.tsx";
import { LevelButton } from "./LevelButton.tsx";
import { OddsSwitch } from "./OddsSwitch.tsx";
import { ResultCard } from "./ResultCard.tsx";
import { onShortcut } from "./shortcuts.ts";

export function GameScreen({ play }: { play: Play }) {
  const chosen = useStore(settings);
  const state = useStore(play.state);
  const { view, odds, waiting, move } = state;
  const { paused, trial } = view;
  const { name, value } = useStore(route);
  const anyUnsaved = useStore(unsaved);
  const shown = useReason(paused ? null : state.hint);
  const finished = isFinished(view);
  const untouched =
    view.status === "ready" &&
    view.ranked &&
    !view.canUndo &&
    view.dealing !== "now" &&
    waiting === null;
  const plainMarks = marking({
    safe: view.hinted,
    start: listOf(view.start),
    target: listOf(waiting),
  });
  // Whichever asked last has the spotlight: the game, or a step of its hint.
  const spotlight = useMemo(
    () => (shown ? { ...shown.spotlight, focus: shown.whole } : state.spotlight),
    [shown, state.spotlight],
  );
  useEffect(() => {
    const stop = new AbortController();
    document.addEventListener("keydown", (event) => onShortcut(play, event), stop);
    return () => stop.abort();
  }, []);
  useLayoutEffect(() => {
    if (move?.changed) announce(describeMove({ ...view, changed: move.changed }, move.tile));
  }, [move]);

  return (
    <>
      <Header
        {...(name === "try" && {
          title: "Try it",
          back: { href: `#review=${value}`, label: "Review" },
        })}
      >
        <Hud play={play}>{name !== "try" && <LevelButton view={view} />}</Hud>
      </Header>
      <main class="stage play" aria-busy={view.id === ""}>
        <Board
          settings={chosen}
          {...view}
          marks={shown?.marks ?? plainMarks}
          argument={shown?.argument}
          other={shown?.argument.guess?.tile}
          percents={shown ? null : odds?.percents}
          from={move?.tile}
          spotlight={spotlight}
          onPress={(input, tile, when) => press(play, input, tile, when)}
          takesFlags={!finished}
          cover={
            paused &&
            !finished && <Cover elsewhere={view.elsewhere} onResume={() => resume(play)} />
          }
        />
        <Side top={shown ?? view.status} quiet={!shown && (untouched || view.status === "playing")}>
          {shown && (
            <Card title={shown.title}>
              <ArgumentText argument={shown.argument} faces={view.faces} />
              {(shown.controls || shown.practise) && (
                <div class="links">
                  {shown.controls}
                  {shown.practise}
                </div>
              )}
            </Card>
          )}
          {finished && !trial && <ResultCard play={play} />}
          {!shown && <StartCard play={play} />}
          {view.status === "playing" && <ProgressCard job="deal" title="Weighing every tile" />}
          {odds?.message && <Card title="No odds" text={odds.message} />}
          {(anyUnsaved || view.restoring) && <UnsavedCard />}
          {view.canUndo && <UndoStrip play={play} />}
        </Side>
        <Actions play={play} />
        <OddsSwitch play={play} />
      </main>
    </>
  );
}

function listOf(tile: number | null): number[] {
  return tile === null ? [] : [tile];
}
