import { followTrial, newGame, replace } from "../../state/play/games.ts";
import { hint, setMode } from "../../state/play/moves.ts";
import { result } from "../../state/play/result.ts";
import { isFinished, type Play } from "../../state/play/state.ts";
import { route } from "../../state/route.ts";
import { shareResult } from "../../state/share.ts";
import { Button } from "../../ui/controls.tsx";
import { ModeSwitch } from "../../ui/hud.tsx";
import { Tool } from "../../ui/Icon.tsx";

/** The bar under the board. Each state's buttons are new ones, so that a double tap presses one. */
export function Actions({ view, trial, mode }: Play) {
  const { status, hintCost, id } = view;
  const again = () => (trial ? followTrial(route.value) : replace({ retry: id }));
  const startAgain = <Tool name="retry" label="Start again" short="Again" onClick={again} />;
  if (!isFinished(view)) {
    return (
      <div key="playing" class="actions">
        {trial ? startAgain : <Tool name="again" label="New game" short="New" onClick={newGame} />}
        <ModeSwitch mode={mode} onChange={setMode} />
        <Tool
          name="bulb"
          label="Hint"
          note={hintCost ? `+${hintCost / 1000} s` : undefined}
          onClick={hint}
        />
      </div>
    );
  }
  return (
    <div key="finished" class="actions">
      {trial ? (
        startAgain
      ) : status === "won" ? (
        <Tool name="share" label="Share" onClick={() => shareResult(view, result.value.streak)} />
      ) : (
        <Tool name="retry" label="Retry this board" short="Retry" onClick={again} />
      )}
      <Button kind="primary" onClick={newGame}>
        New game
      </Button>
    </div>
  );
}
