import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JobName } from "../contract/api.ts";
import { cancel } from "../engine/client.ts";
import { explain } from "../state/messages.ts";

/** The answer to the latest question, once it has come. A failure is shown as a notice. */
export function useAnswer<T>(
  question: () => Promise<T> | undefined,
  inputs: unknown[],
  failing?: string,
): T | undefined {
  const [answer, setAnswer] = useState<{ value: T; inputs: unknown[] }>();
  useLayoutEffect(() => {
    let wanted = true;
    question()?.then(
      (value) => wanted && setAnswer({ value, inputs }),
      (error) => wanted && explain(failing)(error),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer?.inputs.every((input, at) => input === inputs[at]) ? answer.value : undefined;
}

/**
 * Cancels some jobs when the screen goes, or the inputs change. That is before `useAnswer` asks
 * again, where a plain effect would come after, and cancel the new job.
 */
export function useCancelling(jobs: JobName[], inputs: unknown[] = []): void {
  useLayoutEffect(() => () => jobs.forEach(cancel), inputs);
}

/** The last value that there was, so that what is on show stays while it is read again. */
export function useLast<T>(value: T | undefined): T | undefined {
  const last = useRef(value);
  if (value !== undefined) last.current = value;
  return last.current;
}

/** Whether something has gone on for long enough to be worth showing, so that nothing flashes. */
export function useLasting(active: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = active ? setTimeout(setLasting, 250, true) : void setLasting(false);
    return () => clearTimeout(timer);
  }, [active]);
  return active && lasting;
}

/** Listens to the keyboard while a screen is on show, with the listener of its first drawing. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
