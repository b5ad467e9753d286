import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { marking } from "../../board/marks.ts";
import type { Api } from "../../contract/api.ts";
import type { Frame, Overview, Percents } from "../../contract/types.ts";
import { ask, call, restorers } from "../../engine/client.ts";
import { timeText } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { announceWords } from "../../state/messages.ts";
import type { Play } from "../../state/play/play.ts";
import { bookmark, go } from "../../state/route.ts";
import { settings } from "../../state/settings.ts";
import { Card, NoticeCard, ProgressCard, Remark, Side } from "../../ui/cards.tsx";
import { Button, Switch } from "../../ui/controls.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { ArgumentText, FarOdds, useReason } from "../../ui/reason.tsx";
import { PaceCard } from "./PaceCard.tsx";
import { Downloads, FiguresCard, Moments, OwnGameCard } from "./summary.tsx";
import { Timeline } from "./Timeline.tsx";

/** `value` is the game's id, and after a dot the move to show. */
export function ReviewScreen({ play, value }: { play: Play; value: string }) {
  const [id = "", move] = value.split(".");
  const examine = (api: Api) => api.call("review.start", { id }, "review");
  const review = useAnswer(() => ask(examine, "review"), [], "There is no review");
  useEffect(() => {
    restorers.add(examine);
    return () => restorers.delete(examine);
  }, []);

  return (
    <>
      <Header title="Review">
        {review && (
          <span class="subtitle">
            {review.title}, <span>{timeText(review.overview.time)}</span>
          </span>
        )}
      </Header>
      {review ? (
        <Replay
          {...{ play, id }}
          race={review.race}
          review={review.overview}
          first={firstMove(review.overview, move)}
        />
      ) : (
        <main class="page narrow">
          <NoticeCard />
          <ProgressCard job="review" title="Going through every move" />
        </main>
      )}
    </>
  );
}

/** A loss opens at the move that lost it; any other game at its end. */
function firstMove({ times, result }: Overview, asked = ""): number {
  if (/^\d+$/.test(asked)) return Math.min(Number(asked), times.length);
  return result === "lost" ? times.length - 1 : times.length;
}

interface ReplayProps {
  play: Play;
  id: string;
  race: string | null;
  review: Overview;
  first: number;
}

function Replay({ play, id, race, review, first }: ReplayProps) {
  const chosen = useStore(settings);
  const [move, setMove] = useState(first);
  const [playing, setPlaying] = useState(false);
  const [withOdds, setWithOdds] = useState(true);
  const [askedWhy, setAskedWhy] = useState<number | null>(null);
  const frame = useFrame(move, withOdds);
  const resting = !playing && frame?.move === move;
  const reason = useAnswer(
    () => (resting ? call("review.why", { move }, "why") : undefined),
    [move, resting],
  );
  const guess = useAnswer(
    () => (resting ? call("review.guess", { move }, "guess") : undefined),
    [move, resting],
  );
  const shown = useReason(askedWhy === move ? reason : null);
  const tile = frame?.tile ?? null;
  const spotlight = useMemo(() => ({ tiles: tile === null ? [] : [tile] }), [tile]);

  useEffect(() => {
    if (!resting) return;
    announceWords(frame);
    const timer = setTimeout(bookmark, 400, `review=${id}.${move}`);
    return () => clearTimeout(timer);
  }, [move, resting]);

  const tryIt = () => {
    bookmark(`review=${id}.${move}`);
    go(`try=${id}.${move}`);
  };
  const toggleWhy = () => {
    setAskedWhy(shown ? null : move);
    if (!shown && reason) announceWords(reason);
  };
  const jump = (to: number) => {
    setPlaying(false);
    setMove(to);
  };
  const words = shown ?? frame;

  return (
    <main class="stage study review">
      <Board
        settings={chosen}
        rows={review.rows}
        columns={review.columns}
        faces={frame?.faces ?? ""}
        percents={shown ? null : frame?.odds?.percents}
        marks={
          shown?.marks ?? marking({ plain: frame?.odds?.plain.filter((at) => at !== tile) ?? [] })
        }
        argument={shown?.argument}
        current={tile}
        other={shown ? null : guess?.tile}
        spotlight={shown?.spotlight ?? spotlight}
      />
      <Timeline {...{ review, move, playing }} onMove={setMove} onPlaying={setPlaying} />
      <Side top={`${move}${shown?.title}`}>
        {words && (
          <Card
            title={words.title}
            text={shown ? null : frame?.text}
            tone={shown ? undefined : frame?.tone}
          >
            {shown && <ArgumentText argument={shown.argument} faces={frame?.faces ?? ""} />}
            {guess && !shown && <Remark text={guess.text} />}
            {!shown && <FarOdds percent={frame?.odds?.far} />}
            <div class="links">
              {reason && (
                <Button kind="link" onClick={toggleWhy}>
                  {shown ? "Hide the reason" : "Show me why"}
                </Button>
              )}
              {shown?.controls}
              {shown?.practise}
              {!shown && (
                <Button kind="link" onClick={tryIt}>
                  Try it from here
                </Button>
              )}
            </div>
          </Card>
        )}
        <ProgressCard job="guess" title="Looking for the best guess" cancellable />
        {race && <Card title="The challenge" text={race} />}
        <PaceCard {...{ id, review, move }} onMove={jump} />
        <FiguresCard review={review} />
        <OwnGameCard id={id} />
        <Moments review={review} move={move} onMove={jump} />
        <div class="card">
          <Switch on={withOdds} onChange={setWithOdds}>
            Show odds
          </Switch>
        </div>
        <Downloads play={play} id={id} />
      </Side>
    </main>
  );
}

type Shown = Frame & { move: number; odds: Percents | null };

/** How long a position waits for its odds, so that the two are usually drawn together. */
const ODDS_WAIT = 120;

/** The position before a move. The last one stays until the next has come. */
function useFrame(move: number, withOdds: boolean): Shown | undefined {
  const [shown, setShown] = useState<Shown>();
  useAnswer(async () => {
    const frame = await call("review.frame", { move });
    const show = (odds: Percents | null) => setShown({ ...frame, move, odds });
    if (!withOdds) return show(null);
    const timer = setTimeout(show, ODDS_WAIT, null);
    const odds = call("review.odds", { move }, "detail");
    show(await odds.finally(() => clearTimeout(timer)));
  }, [move, withOdds]);
  return shown;
}
