import { useStore } from "../lib/store.ts";
import { LevelPicker } from "../screens/game/LevelPicker.tsx";
import { dialog } from "../state/dialog.ts";
import type { Play } from "../state/play/play.ts";
import { CopyText } from "../ui/CopyText.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { KeyList } from "./KeyList.tsx";
import { Menu } from "./Menu.tsx";
import { SettingsForm } from "./SettingsForm.tsx";

const PANELS = {
  levels: ["Play", LevelPicker],
  menu: ["Menu", Menu],
  settings: ["Settings", SettingsForm],
  keys: ["Keys", KeyList],
} as const;

export function Dialogs({ play }: { play: Play }) {
  const open = useStore(dialog);
  if (!open) return null;
  const close = () => dialog.set(null);
  if (open.name === "copy") {
    return (
      <Dialog title="Share" onClose={close}>
        <CopyText text={open.text} />
      </Dialog>
    );
  }
  const [title, Panel] = PANELS[open.name];
  return (
    <Dialog key={open.name} title={title} onClose={close}>
      <Panel play={play} />
    </Dialog>
  );
}
