import { useStore } from "../../lib/store.ts";
import { followTrial, newGame, replace } from "../../state/play/games.ts";
import { hint } from "../../state/play/moves.ts";
import type { Play } from "../../state/play/play.ts";
import { isFinished } from "../../state/play/state.ts";
import { route } from "../../state/route.ts";
import { shareResult } from "../../state/share.ts";
import { Button } from "../../ui/controls.tsx";

/** The two buttons under the board. */
export function Actions({ play }: { play: Play }) {
  const { view } = useStore(play.state);
  const share = useStore(play.ending).result?.share;
  const { status, hintCost, id, trial } = view;
  const again = () =>
    trial ? followTrial(play, route.value, true) : replace(play, { kind: "retry", id });
  if (!isFinished(view)) {
    return (
      <div class="actions">
        {trial ? (
          <Button onClick={again}>Start again</Button>
        ) : (
          <Button onClick={() => newGame(play)}>New game</Button>
        )}
        <button
          type="button"
          class="button primary"
          title={hintCost ? `Adds ${hintCost / 1000} seconds` : undefined}
          onClick={(event) => hint(play, event)}
        >
          Hint {hintCost > 0 && <small aria-hidden="true">+{hintCost / 1000} s</small>}
        </button>
      </div>
    );
  }
  return (
    <div class="actions">
      {status === "won" && share ? (
        <Button onClick={() => shareResult(share)}>Share</Button>
      ) : (
        <Button onClick={again}>{trial ? "Start again" : "Retry this board"}</Button>
      )}
      <Button kind="primary" onClick={() => newGame(play)}>
        New game
      </Button>
    </div>
  );
}
