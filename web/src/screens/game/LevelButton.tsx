import type { View } from "../../contract/types.ts";
import { dialog } from "../../state/dialog.ts";
import { dealName, levelName } from "../../state/levels.ts";
import { Icon } from "../../ui/Icon.tsx";

export function LevelButton({ view: { origin, level, ranked } }: { view: View }) {
  const name = origin === "daily" ? "Daily board" : levelName(level);
  const note = ranked ? dealName(level) : "not ranked";
  return (
    <button
      type="button"
      class="pill"
      aria-haspopup="dialog"
      onClick={() => dialog.set({ name: "levels" })}
    >
      <span>
        {name} {note && <small>{note}</small>}
      </span>
      <Icon name="down" />
    </button>
  );
}
