import { dialog } from "../app/dialog.ts";
import { dealName, levelName } from "../app/levels.ts";
import type { View } from "../engine/types.ts";
import { Icon } from "../panels/Icon.tsx";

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
