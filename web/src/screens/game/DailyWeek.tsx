import type { WeekDay } from "../../contract/types.ts";
import { call } from "../../engine/client.ts";
import { counted, today } from "../../lib/format.ts";
import { Button } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/hooks.ts";

const STATES: Record<WeekDay["state"], { mark: string; spoken: string }> = {
  won: { mark: "✓", spoken: "won" },
  late: { mark: "✓", spoken: "won, outside the streak" },
  lost: { mark: "✕", spoken: "lost" },
  open: { mark: "", spoken: "to play" },
  coming: { mark: "", spoken: "still to come" },
};

/** The daily board, with this week's days. Without storage it can still be played. */
export function DailyWeek({ onPlay }: { onPlay: (day: string) => void }) {
  const now = today();
  const stats = useAnswer(() => call("stats.daily", { today: now }).catch(() => null), [now]);
  const played = stats?.week.some(({ day, state }) => day === now && state !== "open");
  return (
    <section class="card daily" aria-label="Daily board">
      <h3>Daily</h3>
      <small>
        One try a day{stats?.streak ? ` · ${counted(stats.streak, "day")} in a row` : ""}
      </small>
      <div class="week">
        {stats?.week.map(({ day, name, letter, state }) => (
          <button
            key={day}
            type="button"
            data-state={state}
            aria-label={`${name}: ${STATES[state].spoken}`}
            aria-current={day === now ? "date" : undefined}
            disabled={state === "coming"}
            onClick={() => onPlay(day)}
          >
            <i>{STATES[state].mark}</i>
            {letter}
          </button>
        ))}
      </div>
      <Button kind={played ? "plain" : "primary"} onClick={() => onPlay(now)}>
        {played ? "See today’s board" : "Play today’s board"}
      </Button>
    </section>
  );
}
