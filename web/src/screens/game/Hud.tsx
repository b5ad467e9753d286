import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Clock } from "../../contract/types.ts";
import { clockText } from "../../lib/format.ts";
import { pause, resume } from "../../state/play/moves.ts";
import { noteState, type Play, playedAt } from "../../state/play/state.ts";
import { Counter } from "../../ui/hud.tsx";
import { IconButton } from "../../ui/Icon.tsx";

/** The middle of the top bar: the counter and the clock, either side of its children. */
export function Hud({ view, paused, children }: Play & { children: ComponentChildren }) {
  return (
    <div class="hud">
      <Counter mines={view.minesLeft} />
      {children}
      <div class="clock">
        <Timer clock={view.clock} />
        {view.status === "playing" && (
          <IconButton
            name={paused ? "play" : "pause"}
            label={paused ? "Resume" : "Pause"}
            onClick={(event) => (paused ? resume() : pause(event.timeStamp))}
          />
        )}
      </div>
    </div>
  );
}

/** Reads the clock as each second turns. It never counts. */
function Timer({ clock }: { clock: Clock }) {
  const [tick, setTick] = useState(0);
  const time = playedAt(clock, performance.now()) + clock.penalty;
  useEffect(() => {
    if (clock.since === null) return;
    const turn = () => {
      noteState();
      setTick(tick + 1);
    };
    const timer = setTimeout(turn, 1000 - (playedAt(clock, performance.now()) % 1000));
    return () => clearTimeout(timer);
  }, [clock.since, tick]);
  return <strong role="timer">{clockText(time)}</strong>;
}
