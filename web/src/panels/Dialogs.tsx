import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../app/dialog.ts";
import { useStore } from "../app/store.ts";
import { CopyText } from "./CopyText.tsx";
import { IconButton } from "./Icon.tsx";
import { KeyList } from "./KeyList.tsx";
import { LevelPicker } from "./LevelPicker.tsx";
import { Menu } from "./Menu.tsx";
import { SettingsForm } from "./SettingsForm.tsx";

const PANELS = {
  levels: ["Levels", LevelPicker],
  menu: ["Menu", Menu],
  settings: ["Settings", SettingsForm],
  keys: ["Keys", KeyList],
} as const;

export function Dialogs() {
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
      <Panel />
    </Dialog>
  );
}

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    const stop = new AbortController();
    shown?.showModal();
    shown?.addEventListener("close", onClose, stop);
    // Only its backdrop is the dialog itself: the content fills the rest.
    shown?.addEventListener("mousedown", ({ target }) => target === shown && onClose(), stop);
    return () => {
      stop.abort();
      shown?.close();
    };
  }, []);
  return (
    <dialog ref={element} aria-label={title}>
      <div class="sheet">
        <div class="sheet-head">
          <h2>{title}</h2>
          <IconButton name="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
