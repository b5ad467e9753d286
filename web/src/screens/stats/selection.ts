/** What Stats is showing. It is kept in the address, so that Back and a reload return to it. */

import { useRef, useState } from "preact/hooks";
import type { Outcome } from "../../contract/types.ts";
import { useBookmark } from "../../state/route.ts";

const OUTCOMES: Outcome[] = ["all", "won", "lost"];

export const CHARTS = ["time", "speed", "waste"] as const;

const FIRST_PAGE = 10;

export interface Selection {
  /** A level's key, or empty for the one last played. */
  level: string;
  chart: (typeof CHARTS)[number];
  /** Whether the list has the games of every level. */
  games: "every" | "level";
  outcome: Outcome;
  count: number;
}

export type ChangeSelection = (change: Partial<Selection>) => void;

export function useSelection(kept: string) {
  const [level = "", chart, games, outcome, count, scrolled] = kept.split("~");
  const [selection, setSelection] = useState<Selection>({
    level,
    chart: CHARTS.find((each) => each === chart) ?? "time",
    games: games === "level" ? games : "every",
    outcome: OUTCOMES.find((each) => each === outcome) ?? "all",
    count: Math.max(Math.trunc(Number(count)) || 0, FIRST_PAGE),
  });
  const bookmark = useBookmark();
  const scrollTo = useRef(Number(scrolled) || 0);
  const note = ({ level, chart, games, outcome, count }: Selection) =>
    bookmark([level, chart, games, outcome, count, Math.round(scroller().scrollTop)].join("~"));

  const change: ChangeSelection = (part) => {
    const next = { ...selection, ...part };
    setSelection(next);
    note(next);
  };
  return {
    selection,
    change,
    /** For just before a link is followed. */
    leave: () => note(selection),
    /** For when the page has its full height. A player who has scrolled by then is left there. */
    restoreScroll: () => {
      if (scrollTo.current && scroller().scrollTop === 0) scroller().scrollTo(0, scrollTo.current);
      scrollTo.current = 0;
    },
  };
}

function scroller(): HTMLElement {
  return document.getElementById("app") as HTMLElement;
}
