import { followTrial, newGame, replace } from "../../state/play/games.ts";
import { hint } from "../../state/play/moves.ts";
import { result } from "../../state/play/result.ts";
import { isFinished, type Play } from "../../state/play/state.ts";
import { route } from "../../state/route.ts";
import { shareResult } from "../../state/share.ts";
import { Button } from "../../ui/controls.tsx";

/** The two buttons under the board. */
export function Actions({ view, trial }: Play) {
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
