import { useEffect, useRef } from "preact/hooks";
import { resume } from "../../state/play/moves.ts";

/** What lies over a paused board. */
export function Cover({ elsewhere }: { elsewhere: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <button ref={button} type="button" class="cover" onClick={resume}>
      <span>
        <strong>{elsewhere ? "Being played in another tab" : "Paused"}</strong> Tap or press a key
        to play on{elsewhere && " here"}.
      </span>
    </button>
  );
}
