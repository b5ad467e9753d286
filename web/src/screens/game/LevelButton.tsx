import type { View } from "../../contract/types.ts";
import { dialog } from "../../state/dialog.ts";
import { Icon } from "../../ui/Icon.tsx";

export function LevelButton({ view: { title, note } }: { view: View }) {
  return (
    <button
      type="button"
      class="pill"
      aria-haspopup="dialog"
      onClick={() => dialog.set({ name: "levels" })}
    >
      <span>
        {title} {note && <small>{note}</small>}
      </span>
      <Icon name="down" />
    </button>
  );
}
