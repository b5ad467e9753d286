import { useEffect, useRef } from "preact/hooks";

/** What lies over a paused board. */
export function Cover({ elsewhere, onResume }: { elsewhere: boolean; onResume: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <button ref={button} type="button" class="cover" onClick={onResume}>
      <span>
        <strong>{elsewhere ? "Being played in another tab" : "Paused"}</strong> Tap or press a key
        to play on{elsewhere && " here"}.
      </span>
    </button>
  );
}
