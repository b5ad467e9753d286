/** The cards of the game screen, other than a hint and a result. */

import { useState } from "preact/hooks";
import type { View } from "../../contract/types.ts";
import { engine } from "../../engine/client.ts";
import { useStore } from "../../lib/store.ts";
import { undo } from "../../state/play/games.ts";
import { introduction, TRIAL } from "../../state/play/introduction.ts";
import type { Play } from "../../state/play/state.ts";
import { changeSettings, settings } from "../../state/settings.ts";
import { Card, ProgressCard } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { useLasting } from "../../ui/hooks.ts";

export function UnsavedCard() {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div role="alert">
      <Card
        title="This game cannot be saved"
        text="The browser’s storage is blocked or full. You can play on, but a reload may lose it."
        onClose={() => setDismissed(true)}
      />
    </div>
  );
}

/** What there is to say before the first tile opens. */
export function StartCards({ view, canUndo, waiting }: Play) {
  const { offerLesson } = useStore(settings);
  const loading = useLasting(useStore(engine) === "loading" && waiting !== null);
  const origin = introduction(view);
  if (loading)
    return <Card title="Loading" text="Your tap is kept, and the clock has not started." />;
  if (waiting !== null)
    return <ProgressCard job="deal" title="Finding a board that needs no guess" cancellable />;
  if (origin || canUndo) {
    return (
      <Card {...(origin ?? { title: "New game", text: "Did you mean to leave the last one?" })}>
        {canUndo && <UndoLink />}
      </Card>
    );
  }
  if (!offerLesson) return null;
  return (
    <Card
      title="New to Minesweeper?"
      text="Open any tile: the first is always safe."
      onClose={() => changeSettings({ offerLesson: false })}
    >
      <div class="links">
        <a href="#lesson">Take the lesson</a>
        <a href="guide/index.html">Guide</a>
      </div>
    </Card>
  );
}

export function UndoLink() {
  return (
    <div class="links">
      <Button kind="link" onClick={undo}>
        Undo
      </Button>
      <small>brings back the game that you left</small>
    </div>
  );
}

export function TrialCard({ view: { status, start } }: { view: View }) {
  const title =
    status === "won" ? "Cleared" : status === "lost" ? "You hit a mine" : "Try another way";
  return (
    <Card title={title} text={`${start === null ? "" : "Start from the marked tile. "}${TRIAL}`} />
  );
}
