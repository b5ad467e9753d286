import { freeKey } from "../../board/keys.ts";
import { newGame } from "../../state/play/games.ts";
import { hint, pause, resume } from "../../state/play/moves.ts";
import { isFinished, play } from "../../state/play/state.ts";

/** The game's own keys. While it is paused, any ordinary key only resumes. */
export function onShortcut(event: KeyboardEvent): void {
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
