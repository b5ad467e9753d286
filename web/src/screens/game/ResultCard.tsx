import { timeText } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { replace } from "../../state/play/games.ts";
import type { Play } from "../../state/play/play.ts";
import { go } from "../../state/route.ts";
import { shareChallenge, shareResult } from "../../state/share.ts";
import { Card } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { TodayLink } from "./GameCards.tsx";

export function ResultCard({ play }: { play: Play }) {
  const { id, status, clock, offerToday } = useStore(play.state).view;
  const { result, verdict, challenge } = useStore(play.ending);
  const won = status === "won";
  const share = result?.share;
  const cleared = [`Cleared in ${timeText(clock.played + clock.penalty)}`, result?.newBest];
  const sentences = [result?.comparison && `${result.comparison}.`, verdict?.text];
  return (
    <Card
      title={won ? cleared.filter(Boolean).join(" · ") : (verdict?.title ?? "You hit a mine")}
      text={[...sentences, ...(result?.remarks ?? [])].filter(Boolean).join(" ")}
    >
      <div class="links">
        {offerToday && <TodayLink play={play} />}
        {!won && (
          <Button kind="link" onClick={() => replace(play, { kind: "takeback" })}>
            Take it back
          </Button>
        )}
        <Button kind="link" onClick={() => go(`review=${id}`)}>
          Review
        </Button>
        {won && (
          <Button kind="link" onClick={() => replace(play, { kind: "retry", id })}>
            Retry
          </Button>
        )}
        {!won && share && (
          <Button kind="link" onClick={() => shareResult(share)}>
            Share
          </Button>
        )}
        {challenge && (
          <Button kind="link" onClick={() => shareChallenge(challenge)}>
            Challenge a friend
          </Button>
        )}
      </div>
    </Card>
  );
}
