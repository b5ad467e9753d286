import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../lib/language.ts";
import { IconButton } from "./Icon.tsx";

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
    // `close` comes a frame after Escape, which is too late for the next key.
    for (const type of ["cancel", "close"]) shown?.addEventListener(type, onClose, stop);
    // Only its backdrop is the dialog itself: the content fills the rest. It stays until the
    // click, which would otherwise land on what lies beneath.
    let pressed: EventTarget | null = null;
    const notePress = ({ target }: Event) => {
      pressed = target;
    };
    const onClick = ({ target }: Event) => target === shown && pressed === shown && onClose();
    shown?.addEventListener("pointerdown", notePress, stop);
    shown?.addEventListener("click", onClick, stop);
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
          <IconButton name="close" label={tr("Close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
