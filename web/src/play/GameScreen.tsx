import { useEffect, useMemo, useRef } from "preact/hooks";
import { dialog } from "../app/dialog.ts";
import { dealName, levelName } from "../app/levels.ts";
import { route } from "../app/route.ts";
import { useStore } from "../app/store.ts";
import { Board } from "../board/Board.tsx";
import { freeKey } from "../board/keys.ts";
import { marking } from "../board/marks.ts";
import type { View } from "../engine/types.ts";
import { Card, Side } from "../panels/cards.tsx";
import { Button } from "../panels/controls.tsx";
import { Header } from "../panels/Header.tsx";
import { Icon } from "../panels/Icon.tsx";
import { useReason } from "../panels/reason.tsx";
import { StartCards, UndoLink, UnsavedCard } from "./GameCards.tsx";
import { followTrial, newGame, replace } from "./games.ts";
import { Hud } from "./Hud.tsx";
import { TRIAL } from "./introduction.ts";
import { hint, pause, press, resume } from "./moves.ts";
import { OddsSwitch } from "./OddsSwitch.tsx";
import { ResultCard } from "./ResultCard.tsx";
import { result } from "./result.ts";
import { shareResult } from "./share.ts";
import { isFinished, type Play, play } from "./state.ts";

export function GameScreen() {
  const state = useStore(play);
  const { view, paused, trial, odds, waiting } = state;
  const { name, value } = useStore(route);
  const shown = useReason(paused ? null : state.hint);
  const finished = isFinished(view);
  const plainMarks = marking({ start: listOf(view.start), target: listOf(waiting) });
  // Whichever asked last has the spotlight: the game, or a step of its hint.
  const spotlight = useMemo(
    () => (shown ? { ...shown.spotlight, focus: shown.whole } : state.spotlight),
    [shown, state.spotlight],
  );
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      {name === "try" ? (
        <Header title="Try it" back={{ href: `#review=${value}`, label: "Review" }} />
      ) : (
        <Header>
          <LevelButton view={view} />
        </Header>
      )}
      <main class={view.clock.penalty ? "stage hinted" : "stage"} aria-busy={view.id === ""}>
        <Hud {...state} />
        <Board
          {...view}
          marks={shown?.marks ?? plainMarks}
          percents={shown ? null : odds?.percents}
          current={shown?.whole && state.hint?.safe.length !== 1 ? state.hint?.tile : null}
          from={state.from}
          spotlight={spotlight}
          onPress={press}
          cover={paused && !finished && <Cover elsewhere={state.elsewhere} />}
        />
        <Side top={shown?.title}>
          {shown && (
            <div class="hint">
              <Card title={shown.title} text={shown.text}>
                {shown.controls && <div class="links">{shown.controls}</div>}
              </Card>
            </div>
          )}
          {view.status !== "ready" && state.canUndo && (
            <Card title="You played this board earlier">
              <UndoLink />
            </Card>
          )}
          {finished && !trial && <ResultCard view={view} />}
          {trial && !shown && <TrialCard view={view} />}
          {view.status === "ready" && !trial && <StartCards {...state} />}
          {odds?.message && <Card title="No odds" text={odds.message} />}
          {state.unsaved && <UnsavedCard />}
          <OddsSwitch />
        </Side>
        <Actions {...state} />
      </main>
    </>
  );
}

function Actions({ view, trial }: Play) {
  const { status, hintCost, id } = view;
  const again = () => (trial ? followTrial(route.value) : replace({ retry: id }));
  if (!isFinished(view)) {
    return (
      <div class="actions">
        {trial ? (
          <Button onClick={again}>Start again</Button>
        ) : (
          <Button onClick={newGame}>New game</Button>
        )}
        <button
          type="button"
          class="button primary"
          title={hintCost ? `Adds ${hintCost / 1000} seconds` : undefined}
          onClick={hint}
        >
          Hint {hintCost > 0 && <small aria-hidden="true">+{hintCost / 1000} s</small>}
        </button>
      </div>
    );
  }
  return (
    <div class="actions">
      {status === "won" && !trial ? (
        <Button onClick={() => shareResult(view, result.value.streak)}>Share</Button>
      ) : (
        <Button onClick={again}>{trial ? "Start again" : "Retry this board"}</Button>
      )}
      <Button kind="primary" onClick={newGame}>
        New game
      </Button>
    </div>
  );
}

function Cover({ elsewhere }: { elsewhere: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <button ref={button} type="button" class="cover" onClick={resume}>
      <span>
        <strong>{elsewhere ? "Being played in another tab" : "Paused"}</strong> Tap or press a key
        to play on{elsewhere && " here"}.
      </span>
    </button>
  );
}

function TrialCard({ view: { status, start } }: { view: View }) {
  const title =
    status === "won" ? "Cleared" : status === "lost" ? "You hit a mine" : "Try another way";
  return (
    <Card title={title} text={`${start === null ? "" : "Start from the marked tile. "}${TRIAL}`} />
  );
}

function LevelButton({ view: { origin, level, ranked } }: { view: View }) {
  const name = origin === "daily" ? "Daily board" : levelName(level);
  const note = ranked ? dealName(level) : "not ranked";
  return (
    <button
      type="button"
      class="pill"
      aria-haspopup="dialog"
      onClick={() => dialog.set({ name: "levels" })}
    >
      <span>
        {name} {note && <small>{note}</small>}
      </span>
      <Icon name="down" />
    </button>
  );
}

function listOf(tile: number | null): number[] {
  return tile === null ? [] : [tile];
}

function onKey(event: KeyboardEvent): void {
  const key = freeKey(event);
  if (key === null || key === "?" || event.repeat) return;
  const resumes = key.length === 1 || /^(arrow|enter|home|end|page|escape|f2)/.test(key);
  if (play.value.paused && !isFinished(play.value.view)) {
    if (!resumes) return;
    resume();
  } else if (key === "h") hint(event);
  else if (key === "p") pause(event.timeStamp);
  else if (key === "r" || key === "f2") newGame();
  else return;
  event.preventDefault();
}
