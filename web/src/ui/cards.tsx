/** Cards: how every result, hint and message appears, beside or below the board. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JobName } from "../contract/api.ts";
import type { Text, Tone } from "../contract/types.ts";
import { cancel, progress } from "../engine/client.ts";
import { useStore } from "../lib/store.ts";
import { announce, dismiss, useNotice } from "../state/messages.ts";
import { Button } from "./controls.tsx";
import { useLasting } from "./hooks.ts";
import { Icon, IconButton } from "./Icon.tsx";
import { usePanelPosition } from "./panelPosition.ts";
import { Sentences } from "./Sentences.tsx";

interface CardProps {
  title: string;
  text?: Text | null;
  tone?: Tone;
  onClose?: () => void;
  children?: ComponentChildren;
}

export function Card({ title, text, tone, onClose, children }: CardProps) {
  return (
    <div class="card" data-tone={tone}>
      {onClose && <IconButton name="close" label="Dismiss" onClick={onClose} />}
      <h2>{title}</h2>
      {text && <Paragraph text={text} />}
      {children}
    </div>
  );
}

export function Paragraph({ text }: { text: Text }) {
  return (
    <p>
      <Sentences text={text} />
    </p>
  );
}

interface SideProps {
  /** Stands for what the top card says. When that changes, the card is brought into view. */
  top?: unknown;
  /** The cards can wait, and start folded if they would cover the board. */
  quiet?: boolean;
  children: ComponentChildren;
}

/** The column of cards. Where it must lie over the board, it can be folded away. */
export function Side({ top, quiet = false, children }: SideProps) {
  const element = useRef<HTMLElement>(null);
  const news = useNotice();
  const position = usePanelPosition(element, news ?? top);
  const [wantsFolding, setWantsFolding] = useState(quiet);
  const folded = wantsFolding && position !== "clear";
  useLayoutEffect(() => {
    element.current?.scrollTo(0, 0);
    setWantsFolding(quiet && !news);
  }, [top, quiet, news]);

  return (
    <div class="dock" data-position={folded ? "folded" : position}>
      {position !== "clear" && (
        <button
          type="button"
          class="fold"
          aria-label={folded ? "Show the message" : "Show the whole board"}
          onClick={() => setWantsFolding(!folded)}
        >
          <Icon name="down" />
        </button>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section ref={element} class="side" aria-label="Messages" tabIndex={0} inert={folded}>
        <NoticeCard />
        {children}
      </section>
    </div>
  );
}

export function NoticeCard() {
  const shown = useNotice();
  const reading = <ProgressCard job="file" title="Reading the file" cancellable />;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [shown]);
  if (!shown) return reading;
  const { title, text, action } = shown;
  return (
    <div ref={element}>
      <Card title={title} text={text} onClose={() => dismiss()}>
        {action && (
          <div class="links">
            <Button kind="link" onClick={action.run}>
              {action.label}
            </Button>
          </div>
        )}
      </Card>
    </div>
  );
}

interface ProgressProps {
  job: JobName;
  title: string;
  cancellable?: boolean;
  onCancel?: () => void;
}

/** Appears while a job takes long enough to notice. */
export function ProgressCard({ job, title, cancellable, onCancel }: ProgressProps) {
  const percent = useStore(progress)[job];
  const lasting = useLasting(percent !== undefined);
  useEffect(() => void (lasting && announce(`${title}…`)), [lasting]);
  const stop = () => {
    cancel(job);
    onCancel?.();
    announce("Cancelled.");
  };
  if (!lasting) return null;
  return (
    <Card title={title}>
      <div class="links">
        <progress aria-label={title} max={100} {...(percent ? { value: percent } : {})} />
        {cancellable && (
          <Button kind="link" onClick={stop}>
            Cancel
          </Button>
        )}
      </div>
    </Card>
  );
}
