/** The instruments beside a board that is being played. */

import type { Mode } from "../contract/gestures.ts";
import { useStore } from "../lib/store.ts";
import { device } from "../state/device.ts";
import { Icon } from "./Icon.tsx";

export function Counter({ mines }: { mines: number }) {
  return (
    <div class="counter" title="Mines left">
      <Icon name="mine" />
      <strong>{mines}</strong>{" "}
      <span class="spoken">{Math.abs(mines) === 1 ? "mine" : "mines"}</span>
    </div>
  );
}

/** A mouse has a button for each, and sees this only if a game was left in Flag mode. */
export function ModeSwitch({ mode, onChange }: { mode: Mode; onChange: (mode: Mode) => void }) {
  if (!useStore(device).touch && mode === "dig") return null;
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
