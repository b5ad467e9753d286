import { useStore } from "../../lib/store.ts";
import { followTrial, newGame, replace } from "../../state/play/games.ts";
import { hint, setMode } from "../../state/play/moves.ts";
import type { Play } from "../../state/play/play.ts";
import { isFinished } from "../../state/play/state.ts";
import { route } from "../../state/route.ts";
import { shareResult } from "../../state/share.ts";
import { Button } from "../../ui/controls.tsx";
import { ModeSwitch } from "../../ui/hud.tsx";
import { Tool } from "../../ui/Icon.tsx";

/** The bar under the board. Each state's buttons are new ones, so that a double tap presses one. */
export function Actions({ play }: { play: Play }) {
  const { view, mode } = useStore(play.state);
  const { status, hintCost, id, trial } = view;
  const again = () =>
    trial ? followTrial(play, route.value, true) : replace(play, { kind: "retry", id });
  const share = async () => {
    await play.result.when(({ ready }) => !!ready);
    const shared = play.result.value.details?.share;
    if (shared) shareResult(shared);
  };
  const startAgain = <Tool name="retry" label="Start again" short="Again" onClick={again} />;
  if (!isFinished(view)) {
    return (
      <div key="playing" class="actions">
        {trial ? (
          startAgain
        ) : (
          <Tool name="again" label="New game" short="New" onClick={() => newGame(play)} />
        )}
        <ModeSwitch mode={mode} onChange={(chosen) => setMode(play, chosen)} />
        <Tool
          name="bulb"
          label="Hint"
          note={hintCost ? `+${hintCost / 1000} s` : undefined}
          onClick={(event) => hint(play, event)}
        />
      </div>
    );
  }
  return (
    <div key="finished" class="actions finished">
      {trial ? (
        startAgain
      ) : status === "won" ? (
        <Tool name="share" label="Share" onClick={share} />
      ) : (
        <Tool name="retry" label="Retry this board" short="Retry" onClick={again} />
      )}
      <Button kind="primary" onClick={() => newGame(play)}>
        New game
      </Button>
    </div>
  );
}
