/** The page's side of a session of practice. The engine keeps the puzzle, and marks it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { isKind } from "../../contract/errors.ts";
import type { Gesture, Practice } from "../../contract/types.ts";
import { call } from "../../engine/client.ts";
import { now } from "../../engine/now.ts";
import { explain } from "../../state/messages.ts";
import { tellTabs } from "../../state/tabs.ts";

/** `onAnswered` hears once of each puzzle, and whether it was solved at the first try. */
export function useSession(source: string, onAnswered: (solved: boolean) => void) {
  const [practice, setPractice] = useState<Practice>();
  const [posed, setPosed] = useState(0);
  const busy = useRef(false);
  const picks = useRef<{ tile: number; gesture: Gesture }[]>([]);
  const shownAt = useRef(0);

  const pose = async (afresh: boolean) => {
    picks.current = [];
    setPractice(await call("practice.pose", { source, afresh, now: now() }, "detail"));
    setPosed((count) => count + 1);
    shownAt.current = performance.now();
  };
  const goOn = async (asking: Promise<Practice>) => {
    // A restarted engine has lost the puzzle, and poses another.
    const next = await asking.catch((error) => {
      if (!isKind(error, "NotFoundError")) throw error;
    });
    if (!next) return pose(true);
    setPractice(next);
    if (next.puzzle?.stage !== "answered") return;
    picks.current = [];
    onAnswered(next.puzzle.solved);
    tellTabs();
  };
  /** What comes while the engine is at work was aimed at what was on show before. */
  const once = async (work: () => Promise<void>) => {
    if (busy.current) return;
    busy.current = true;
    await work().catch(explain("There is no puzzle"));
    busy.current = false;
  };
  useEffect(() => void once(() => pose(true)), []);

  const isOpen = !!practice?.puzzle && practice.puzzle.stage !== "answered";
  const took = () => Math.round(performance.now() - shownAt.current);
  /** Where clicks are counted they come fast, and each waits its turn. */
  const pick = (tile: number, gesture: Gesture) => {
    if (!isOpen || (busy.current && !practice.puzzle?.countsClicks)) return;
    picks.current.push({ tile, gesture });
    once(async () => {
      for (let next = picks.current.shift(); next; next = picks.current.shift()) {
        await goOn(call("practice.pick", { ...next, took: took(), now: now() }));
      }
    });
  };
  return {
    practice,
    posed,
    next: () => once(() => pose(false)),
    help: () => isOpen && once(() => goOn(call("practice.help", { now: now() }))),
    pick,
  };
}
