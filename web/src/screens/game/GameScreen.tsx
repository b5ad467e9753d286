import { useEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { marking } from "../../board/marks.ts";
import { useStore } from "../../lib/store.ts";
import { press } from "../../state/play/moves.ts";
import { isFinished, play } from "../../state/play/state.ts";
import { route } from "../../state/route.ts";
import { settings } from "../../state/settings.ts";
import { Card, Side } from "../../ui/cards.tsx";
import { Header } from "../../ui/Header.tsx";
import { useReason } from "../../ui/reason.tsx";
import { Actions } from "./Actions.tsx";
import { Cover } from "./Cover.tsx";
import { StartCards, TrialCard, UndoLink, UnsavedCard } from "./GameCards.tsx";
import { Hud } from "./Hud.tsx";
import { LevelButton } from "./LevelButton.tsx";
import { OddsSwitch } from "./OddsSwitch.tsx";
import { ResultCard } from "./ResultCard.tsx";
import { onShortcut } from "./shortcuts.ts";

export function GameScreen() {
  const chosen = useStore(settings);
  const state = useStore(play);
  const { view, paused, trial, odds, waiting } = state;
  const { name, value } = useStore(route);
  const shown = useReason(paused ? null : state.hint);
  const finished = isFinished(view);
  const untouched = view.status === "ready" && view.ranked && !state.canUndo && waiting === null;
  const plainMarks = marking({ start: listOf(view.start), target: listOf(waiting) });
  // Whichever asked last has the spotlight: the game, or a step of its hint.
  const spotlight = useMemo(
    () => (shown ? { ...shown.spotlight, focus: shown.whole } : state.spotlight),
    [shown, state.spotlight],
  );
  useEffect(() => {
    document.addEventListener("keydown", onShortcut);
    return () => document.removeEventListener("keydown", onShortcut);
  }, []);

  return (
    <>
      <Header
        {...(name === "try" && {
          title: "Try it",
          back: { href: `#review=${value}`, label: "Review" },
        })}
      >
        <Hud {...state}>{name !== "try" && <LevelButton view={view} />}</Hud>
      </Header>
      <main class="stage play" aria-busy={view.id === ""}>
        <Board
          settings={chosen}
          {...view}
          marks={shown?.marks ?? plainMarks}
          percents={shown ? null : odds?.percents}
          current={shown?.whole && state.hint?.safe.length !== 1 ? state.hint?.tile : null}
          from={state.from}
          spotlight={spotlight}
          onPress={press}
          takesFlags={!finished}
          cover={paused && !finished && <Cover elsewhere={state.elsewhere} />}
        />
        <Side top={shown ?? view.status} quiet={!shown && (untouched || view.status === "playing")}>
          {shown && (
            <Card title={shown.title} text={shown.text}>
              {shown.controls && <div class="links">{shown.controls}</div>}
            </Card>
          )}
          {view.status !== "ready" && state.canUndo && state.from === null && (
            <Card title="You played this board earlier">
              <UndoLink />
            </Card>
          )}
          {finished && !trial && <ResultCard view={view} />}
          {trial && !shown && <TrialCard view={view} />}
          {view.status === "ready" && !trial && <StartCards {...state} />}
          {odds?.message && <Card title="No odds" text={odds.message} />}
          {state.unsaved && <UnsavedCard />}
        </Side>
        <Actions {...state} />
        <OddsSwitch />
      </main>
    </>
  );
}

function listOf(tile: number | null): number[] {
  return tile === null ? [] : [tile];
}
