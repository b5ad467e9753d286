import { useEffect, useState } from "preact/hooks";
import { clockText } from "../app/format.ts";
import type { Clock } from "../engine/types.ts";
import { IconButton } from "../panels/Icon.tsx";
import type { Mode } from "./live.ts";
import { pause, resume, setMode } from "./moves.ts";
import { noteState, type Play, playedAt } from "./state.ts";

export function Hud({ view, mode, paused }: Play) {
  return (
    <div class="hud">
      <Counter mines={view.minesLeft} />
      <ModeSwitch mode={mode} onChange={setMode} />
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

export function Counter({ mines }: { mines: number }) {
  return (
    <div class="counter">
      <strong>{mines}</strong> {Math.abs(mines) === 1 ? "mine" : "mines"}
    </div>
  );
}

export function ModeSwitch({ mode, onChange }: { mode: Mode; onChange: (mode: Mode) => void }) {
  return (
    <div class="segments modes">
      <button type="button" aria-pressed={mode === "dig"} onClick={() => onChange("dig")}>
        Dig
      </button>
      <button type="button" aria-pressed={mode === "flag"} onClick={() => onChange("flag")}>
        Flag
      </button>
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
