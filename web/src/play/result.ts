/** What is known about a finished game. Each part arrives when it can, and none holds up another. */

import { timeText } from "../app/format.ts";
import { announce, announceWords } from "../app/messages.ts";
import { changeSettings, settings } from "../app/settings.ts";
import { Store } from "../app/store.ts";
import { ask } from "../engine/client.ts";
import type { Summary, View, Words } from "../engine/types.ts";
import { reportTime } from "./report.ts";
import { play } from "./state.ts";

export interface Result {
  id: string;
  /** For a ranked win: whether it is a best time, and if not, what is. */
  best?: number | "new";
  verdict?: Words;
  comparison?: string | null;
  streak?: number;
  challenge?: string;
}

export const result = new Store<Result>({ id: "" });

export function finalTime({ clock }: View): number {
  return clock.played + clock.penalty;
}

/** Only the tab that made the winning move has `justNow`, so a win is reported at most once. */
export function showResult(view: View, justNow: boolean): void {
  const { id, day } = view;
  const won = view.status === "won";
  const ending = won ? `You won in ${timeText(finalTime(view))}` : "You hit a mine and lost";
  const add = (part: Partial<Result>) => result.value.id === id && result.update(part);
  const quietly = (work: Promise<unknown>) => work.catch(() => {});

  if (result.value.id !== id) result.set({ id });
  if (justNow) announce(`${ending}.`);
  if (play.value.trial) return;
  if (justNow && won && settings.value.offerLesson) changeSettings({ offerLesson: false });

  quietly(
    ask((api) => api.outcome(id)).then(async (outcome) => {
      if (!outcome || !won || !view.ranked) return;
      const { summary, otherBest = Infinity } = outcome;
      add({ best: summary.time < otherBest ? "new" : otherBest });
      if (justNow) add({ comparison: await compare(summary) });
    }),
  );
  quietly(ask((api) => api.challengeLink(id)).then((challenge) => add({ challenge })));
  if (day) quietly(ask((api) => api.dailyStreak(day)).then(({ streak }) => add({ streak })));
  quietly(
    ask((api) => api.verdict(id), "verdict").then((verdict) => {
      if (add({ verdict }) === false || !justNow) return;
      announceWords({
        title: ending,
        text: won ? verdict.text : `${verdict.title}. ${verdict.text}`,
      });
    }),
  );
}

async function compare(summary: Summary): Promise<string | null> {
  const counts = await reportTime(summary);
  return counts && ask((api) => api.compare(summary, counts));
}
