/** The cards of the game screen, other than a hint and a result. */

import { useState } from "preact/hooks";
import { call, cancel, engine, progress } from "../../engine/client.ts";
import { useStore } from "../../lib/store.ts";
import { historyEdits, importBackup, pickFile } from "../../state/files.ts";
import { useNotice } from "../../state/messages.ts";
import { replace, undo } from "../../state/play/games.ts";
import type { Play } from "../../state/play/play.ts";
import { changeSettings, settings } from "../../state/settings.ts";
import { Card, ProgressCard } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { useAnswer, useLasting } from "../../ui/hooks.ts";

const INSTALLED = matchMedia("(display-mode: standalone)").matches;

export function UnsavedCard() {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div role="alert">
      <Card
        title="Games cannot be saved just now"
        text="The browser’s storage is blocked or full. Play on: they are saved as soon as it works. They outlast a reload, but may be lost if you close this tab. Export, in Stats, keeps a copy."
        onClose={() => setDismissed(true)}
      />
    </div>
  );
}

/** What there is to say as a game begins, or all through a trial. */
export function StartCard({ play }: { play: Play }) {
  const { view, waiting } = useStore(play.state);
  const { introduction, canUndo, offerToday } = view;
  const loading = useLasting(useStore(engine) === "loading" && waiting !== null);
  if (loading) {
    return <Card title="Loading" text="Your tap is kept, and the clock has not started." />;
  }
  if (view.dealing === "now") return <Dealing />;
  if (waiting !== null) {
    return <ProgressCard job="deal" title="Finding a board that needs no guess" cancellable />;
  }
  if (!introduction) return view.status === "ready" && !canUndo ? <Welcome /> : null;
  return (
    <Card {...introduction}>
      {offerToday && (
        <div class="links">
          <TodayLink play={play} />
        </div>
      )}
    </Card>
  );
}

function Dealing() {
  const percent = useStore(progress).dealAhead;
  const stopped = useLasting(percent === undefined);
  const refused = useNotice() !== undefined;
  if (stopped && refused) return null;
  return (
    <Card
      title={stopped ? "Pick any tile to deal the board" : "Dealing a board that will test you"}
    >
      {!stopped && (
        <div class="links">
          <progress aria-label="Dealing" max={100} {...(percent ? { value: percent } : {})} />
          <Button kind="link" onClick={() => cancel("dealAhead")}>
            Cancel
          </Button>
        </div>
      )}
    </Card>
  );
}

/** One line, so that it stays in sight below any board. */
export function UndoStrip({ play }: { play: Play }) {
  return (
    <div class="card strip">
      Did you mean to leave that game?
      <Button kind="link" onClick={() => undo(play)}>
        Undo
      </Button>
    </div>
  );
}

export function TodayLink({ play }: { play: Play }) {
  return (
    <Button kind="link" onClick={() => replace(play, { kind: "daily" })}>
      Play today’s board
    </Button>
  );
}

/** On iOS an installed app has storage of its own, so it starts without the browser's games. */
function Welcome() {
  const { offerLesson } = useStore(settings);
  const isEmpty = useAnswer(
    () => (INSTALLED ? call("stats.is_empty", {}).catch(() => null) : undefined),
    [useStore(historyEdits)],
  );
  if (isEmpty) {
    return (
      <Card
        title="Played in the browser before?"
        text="This app keeps its own games. Export yours from Stats in the browser, then import them here."
      >
        <div class="links">
          <Button kind="link" onClick={() => pickFile(importBackup)}>
            Import
          </Button>
          <a href="#lesson">Take the lesson</a>
        </div>
      </Card>
    );
  }
  if (!offerLesson) return null;
  return (
    <Card
      title="New to Minesweeper?"
      text="The first tile is always safe."
      onClose={() => changeSettings({ offerLesson: false })}
    >
      <div class="links">
        <a href="#lesson">Take the lesson</a>
      </div>
    </Card>
  );
}
