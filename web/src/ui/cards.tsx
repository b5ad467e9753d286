/** Cards: how every result, hint and message appears, beside or below the board. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { JobName } from "../contract/api.ts";
import type { Tone } from "../contract/types.ts";
import { cancel, progress } from "../engine/client.ts";
import { useStore } from "../lib/store.ts";
import { announce, notice } from "../state/messages.ts";
import { Button } from "./controls.tsx";
import { useLasting } from "./hooks.ts";
import { IconButton } from "./Icon.tsx";

interface CardProps {
  title: string;
  text?: string | null;
  tone?: Tone;
  onClose?: () => void;
  children?: ComponentChildren;
}

export function Card({ title, text, tone, onClose, children }: CardProps) {
  return (
    <div class="card" data-tone={tone}>
      {onClose && <IconButton name="close" label="Dismiss" onClick={onClose} />}
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

/** The column of cards. It can scroll, so a keyboard must be able to reach it. */
export function Side({ top, children }: { top?: string; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  // When the card at the `top` says something new, it must be seen.
  useLayoutEffect(() => element.current?.scrollTo(0, 0), [top]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <section ref={element} class="side" aria-label="Messages" tabIndex={0}>
      <NoticeCard />
      {children}
    </section>
  );
}

export function NoticeCard() {
  const shown = useStore(notice);
  const reading = <ProgressCard job="file" title="Reading the file" cancellable />;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [shown]);
  if (!shown) return reading;
  const { title, text, action } = shown;
  return (
    <div ref={element}>
      <Card title={title} text={text} onClose={() => notice.set(null)}>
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
}

/** Appears while a job takes long enough to notice. */
export function ProgressCard({ job, title, cancellable }: ProgressProps) {
  const percent = useStore(progress)[job];
  const lasting = useLasting(percent !== undefined);
  useEffect(() => void (lasting && announce(`${title}…`)), [lasting]);
  const stop = () => {
    cancel(job);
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
