/** The page's side of a session of practice. The engine keeps the puzzle, and marks it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../contract/api.ts";
import type { Gesture, Practice } from "../../contract/types.ts";
import { ask, call, restorers } from "../../engine/client.ts";
import { now } from "../../engine/now.ts";
import { explain } from "../../state/messages.ts";
import { recall, remember } from "../../state/storage.ts";
import { tellTabs } from "../../state/tabs.ts";
import { useCancelling } from "../../ui/hooks.ts";

/** `atEnd` says that the page is coming back to a session's ending. */
export function useSession(source: string, atEnd: boolean) {
  const [practice, setPractice] = useState<Practice>();
  const busy = useRef(false);
  const picks = useRef<{ tile: number; gesture: Gesture }[]>([]);
  const shownAt = useRef(0);

  const show = async (coming: Promise<Practice>) => {
    const next = await coming;
    const { inputs, counted } = next.state;
    remember("sessionStorage", "practice", { state: next.state });
    setPractice(next);
    if (inputs.length === 0 || !shownAt.current) shownAt.current = performance.now();
    if (!next.puzzle || next.puzzle.stage === "answered") picks.current = [];
    if (counted) tellTabs();
  };
  /** What comes while the engine is at work was aimed at what was on show before. */
  const once = async (work: () => Promise<void>) => {
    if (busy.current) return;
    busy.current = true;
    await work().catch(explain());
    busy.current = false;
  };
  useLayoutEffect(() => {
    const start = (api: Api) => {
      const kept = recall("sessionStorage", "practice").state ?? null;
      return api.call("practice.start", { source, kept, at_end: atEnd, now: now() }, "detail");
    };
    once(() => show(ask(start, "detail")));
    restorers.add(start);
    return () => void restorers.delete(start);
  }, []);
  useCancelling(["detail"]);

  const stage = practice?.puzzle?.stage;
  const isOpen = stage === "asked" || stage === "shown";
  const took = () => Math.round(performance.now() - shownAt.current);
  /** On a board that is played, moves come fast, and each waits its turn. */
  const pick = (tile: number, gesture: Gesture) => {
    if (!isOpen || (busy.current && !practice?.puzzle?.isPlayed)) return;
    picks.current.push({ tile, gesture });
    once(async () => {
      for (let next = picks.current.shift(); next; next = picks.current.shift()) {
        await show(call("practice.pick", { ...next, took: took(), now: now() }));
      }
    });
  };
  return {
    practice,
    pick,
    next: () => once(() => show(call("practice.next", { now: now() }, "detail"))),
    finish: () => once(() => show(call("practice.finish", {}))),
    help: () => isOpen && once(() => show(call("practice.help", { now: now() }))),
  };
}

export type Session = ReturnType<typeof useSession>;
