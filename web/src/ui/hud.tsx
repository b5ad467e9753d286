/** The instruments beside a board that is being played. */

import type { Mode } from "../contract/gestures.ts";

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
