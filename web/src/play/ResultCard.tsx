import { counted, timeText } from "../app/format.ts";
import { go } from "../app/route.ts";
import { useStore } from "../app/store.ts";
import type { View } from "../engine/types.ts";
import { Card } from "../panels/cards.tsx";
import { Button } from "../panels/controls.tsx";
import { replace } from "./games.ts";
import { finalTime, result } from "./result.ts";
import { shareChallenge, shareResult } from "./share.ts";

export function ResultCard({ view }: { view: View }) {
  const { best, verdict, comparison, streak, challenge } = useStore(result);
  const won = view.status === "won";
  const time = finalTime(view);
  const cleared = `Cleared in ${timeText(time)}${best === "new" ? " · new best" : ""}`;
  const sentences = [
    won && view.clock.penalty > 0 && `That includes ${view.clock.penalty / 1000} s for hints.`,
    won && view.beat !== null && race(time, view.beat),
    comparison && `${comparison}.`,
    verdict?.text,
    won && !!streak && `${counted(streak, "day")} in a row.`,
    typeof best === "number" && `Your best is ${timeText(best)}.`,
    !view.ranked && "Not ranked.",
  ];
  return (
    <Card
      title={won ? cleared : (verdict?.title ?? "You hit a mine")}
      text={sentences.filter(Boolean).join(" ")}
    >
      <div class="links">
        <Button kind="link" onClick={() => go(`review=${view.id}`)}>
          Review
        </Button>
        {won && (
          <Button kind="link" onClick={() => replace({ retry: view.id })}>
            Retry
          </Button>
        )}
        {!won && view.day && (
          <Button kind="link" onClick={() => shareResult(view)}>
            Share
          </Button>
        )}
        {challenge && !view.day && (
          <Button kind="link" onClick={() => shareChallenge(challenge, won ? time : null)}>
            Challenge a friend
          </Button>
        )}
      </div>
    </Card>
  );
}

function race(time: number, beat: number): string {
  if (time === beat) return "A dead heat with the challenge.";
  return `You ${time < beat ? "beat" : "missed"} the challenge by ${timeText(Math.abs(time - beat))}.`;
}
