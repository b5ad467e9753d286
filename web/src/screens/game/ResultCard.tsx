import type { View } from "../../contract/types.ts";
import { counted, timeText } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { replace } from "../../state/play/games.ts";
import { finalTime, result } from "../../state/play/result.ts";
import { go } from "../../state/route.ts";
import { shareChallenge, shareResult } from "../../state/share.ts";
import { Card } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";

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
