/** What is known about a finished game. Each part arrives when it can, and none holds up another. */

import type { View, Words } from "../../contract/types.ts";
import { ask } from "../../engine/client.ts";
import { timeText } from "../../lib/format.ts";
import { Store } from "../../lib/store.ts";
import type { Outcome } from "../../worker/history.ts";
import { announce } from "../messages.ts";
import { route } from "../route.ts";
import { changeSettings, settings } from "../settings.ts";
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

/** How long a screen reader's summing up waits for the server. */
const COMPARISON_WAIT = 1000;

/** Only the tab that made the winning move has `justNow`, so a win is reported at most once. */
export async function showResult(view: View, justNow: boolean): Promise<void> {
  const { id, day } = view;
  const won = view.status === "won";
  const ending = won ? `You won in ${timeText(finalTime(view))}.` : "You hit a mine and lost.";
  if (result.value.id !== id) result.set({ id });
  if (justNow) announce(ending);
  if (play.value.trial) return;
  if (justNow && won && settings.value.offerLesson) changeSettings({ offerLesson: false });

  const add = <Part extends keyof Result>(part: Part, value: Promise<Result[Part]>) =>
    value
      .then((found) => result.value.id === id && result.update({ [part]: found }))
      .catch(() => {});
  const outcome = ask((api) => api.outcome(id));
  const parts = [add("best", outcome.then(bestOf))];
  if (justNow) {
    const comparing = add("comparison", outcome.then(compare));
    parts.push(
      Promise.race([comparing, new Promise<void>((late) => setTimeout(late, COMPARISON_WAIT))]),
    );
  }
  add(
    "challenge",
    ask((api) => api.challengeLink(id)),
  );
  if (day)
    add(
      "streak",
      ask(async (api) => (await api.dailyStreak(day)).streak),
    );
  parts.push(
    add(
      "verdict",
      ask((api) => api.verdict(id), "verdict"),
    ),
  );

  await Promise.all(parts);
  if (!justNow || play.value.view.id !== id || route.value.name) return;
  const { best, comparison, verdict } = result.value;
  const said = [
    best === "new" && "A new best.",
    comparison && `${comparison}.`,
    !won && verdict && `${verdict.title}.`,
  ];
  announce([ending, ...said, verdict?.text].filter(Boolean).join(" "));
}

function bestOf({ summary, otherBest = Infinity }: Outcome): Result["best"] {
  if (!summary.best) return undefined;
  return summary.time < otherBest ? "new" : otherBest;
}

async function compare({ summary }: Outcome): Promise<string | null> {
  const counts = await reportTime(summary);
  return counts && ask((api) => api.compare(summary, counts));
}
