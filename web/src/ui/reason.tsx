/** A reason, with its marks for the board and the controls that step through its proof. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { stepMarks } from "../board/marks.ts";
import type { Mark } from "../board/names.ts";
import type { Spotlight } from "../contract/gestures.ts";
import type { Explanation, Words } from "../contract/types.ts";
import { announceWords } from "../state/messages.ts";
import { Button } from "./controls.tsx";

export interface Showing extends Words {
  /** Whether this is the reason itself, and not one of its steps. */
  whole: boolean;
  marks: Map<number, Mark>;
  spotlight: Spotlight;
  controls: ComponentChildren;
}

export function useReason(reason: Explanation | null | undefined): Showing | null {
  const [place, setPlace] = useState<{ reason: Explanation; step: number } | null>(null);
  const step = place && place.reason === reason ? place.step : -1;
  return useMemo(() => {
    if (!reason) return null;
    const { steps } = reason;
    const wordsAt = (at: number): Words => {
      const { title, text, spoken } = steps[at] ?? reason;
      return {
        title: steps[at] ? `Step ${at + 1} of ${steps.length}: ${title}` : title,
        text,
        spoken,
      };
    };
    const goTo = (to: number) => () => {
      setPlace({ reason, step: to });
      announceWords(wordsAt(to));
    };
    const last = step === steps.length - 1;
    const controls = steps.length > 0 && (
      <>
        <Button kind="link" onClick={goTo(last ? -1 : step + 1)}>
          {step < 0 ? "Step through" : last ? "Done" : "Next step"}
        </Button>
        {step >= 0 && (
          <Button kind="link" onClick={goTo(step - 1)}>
            Back
          </Button>
        )}
      </>
    );
    const marks = stepMarks(steps[step] ?? reason);
    const whole = step < 0;
    const tiles = [...marks.keys(), ...(whole && reason.tile !== null ? [reason.tile] : [])];
    return { ...wordsAt(step), whole, marks, spotlight: { tiles }, controls };
  }, [reason, step]);
}
