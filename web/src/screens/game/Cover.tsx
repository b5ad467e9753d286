import { useEffect, useRef } from "preact/hooks";
import { useStore } from "../../lib/store.ts";
import { device } from "../../state/device.ts";
import { resume } from "../../state/play/moves.ts";

/** What lies over a paused board. */
export function Cover({ elsewhere }: { elsewhere: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  const { touch, keys } = useStore(device);
  const how = `${touch ? "Tap" : "Click"}${keys ? " or press a key" : ""}`;
  useEffect(() => button.current?.focus(), []);
  return (
    <button ref={button} type="button" class="cover" onClick={resume}>
      <span>
        <strong>{elsewhere ? "Being played in another tab" : "Paused"}</strong> {how} to play on
        {elsewhere && " here"}.
      </span>
    </button>
  );
}
