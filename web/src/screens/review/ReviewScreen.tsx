import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { marking } from "../../board/marks.ts";
import type { Api } from "../../contract/api.ts";
import type { Overview } from "../../contract/types.ts";
import { ask, call, cancel, restorers } from "../../engine/client.ts";
import { timeText } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { announceWords } from "../../state/messages.ts";
import type { Play } from "../../state/play/play.ts";
import { bookmark, cameFrom, go } from "../../state/route.ts";
import { settings } from "../../state/settings.ts";
import { Card, NoticeCard, Paragraph, ProgressCard, Side } from "../../ui/cards.tsx";
import { Button, Switch } from "../../ui/controls.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { ArgumentText, FarOdds, useReason } from "../../ui/reason.tsx";
import { useFrame } from "./frames.ts";
import { PaceCard } from "./PaceCard.tsx";
import { PlayedClicks, PlayingCard } from "./PlayedClicks.tsx";
import { usePlayback } from "./playback.ts";
import { FiguresCard, Moments, OwnGameCard, ThisGameCard } from "./summary.tsx";
import { Timeline } from "./Timeline.tsx";
import { useWaste, WasteCard, WasteLink } from "./waste.tsx";

/** The lists of games, to which a review leads back. */
const LISTS = ["replays", "stats"];

/** `value` is the game's id, and after a dot the move to show. */
export function ReviewScreen({ play, value }: { play: Play; value: string }) {
  const [id = "", move] = value.split(".");
  const examine = (api: Api) => api.call("review.start", { id }, "review");
  const review = useAnswer(() => ask(examine, "review"), [], "There is no review");
  useEffect(() => {
    restorers.add(examine);
    return () => {
      restorers.delete(examine);
      for (const job of ["review", "detail", "why", "guess"] as const) cancel(job);
    };
  }, []);

  const list = LISTS.find((name) => name === cameFrom());

  return (
    <>
      <Header title="Review" {...(list && { back: { href: `#${list}`, label: "Back" } })}>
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
          deletion={review.deletion}
          review={review.overview}
          first={firstMove(review.overview, move)}
        />
      ) : (
        <main class="page narrow">
          <NoticeCard />
          <ProgressCard
            job="review"
            title="Going through every move"
            onCancel={() => go(list)}
            cancellable
          />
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
  deletion: string | null;
  review: Overview;
  first: number;
}

function Replay({ play, id, race, deletion, review, first }: ReplayProps) {
  const chosen = useStore(settings);
  const playback = usePlayback(review.times, first);
  const { move, state, jump } = playback;
  const playing = state === "playing";
  const [withOdds, setWithOdds] = useState(true);
  const [askedWhy, setAskedWhy] = useState<number | null>(null);
  const frame = useFrame(move, playing, withOdds);
  const track = useAnswer(() => frame && call("review.track", {}), [!!frame]);
  const resting = !playing && frame?.move === move;
  const reason = useAnswer(
    () => (resting ? call("review.why", { move }, "why") : undefined),
    [move, resting],
  );
  const guess = useAnswer(
    () => (resting ? call("review.guess", { move }, "guess") : undefined),
    [move, resting],
  );
  const waste = useWaste(playback);
  const why = useReason(askedWhy === move ? reason : null);
  const shown = (resting ? waste.shown : null) ?? why;
  const tile = frame?.tile ?? null;
  const spotlight = useMemo(() => ({ tiles: tile === null ? [] : [tile] }), [tile]);

  useEffect(() => {
    if (!resting) return;
    announceWords(frame);
    const timer = setTimeout(bookmark, 400, `review=${id}.${move}`);
    return () => clearTimeout(timer);
  }, [move, resting]);

  useEffect(() => void (playing && cancel("guess")), [playing]);

  const tryIt = () => {
    bookmark(`review=${id}.${move}`);
    go(`try=${id}.${move}`);
  };
  const toggleWhy = () => {
    setAskedWhy(why ? null : move);
    if (!why && reason) announceWords(reason);
  };
  const onKey = (key: string) => {
    if (key === " " || key === "p") playback.toggle();
    else if (key === ",") jump(Math.max(move - 1, 0));
    else if (key === ".") jump(Math.min(move + 1, review.times.length));
    else return false;
    return true;
  };
  const words = playing ? null : (shown ?? frame);
  const over = state === "stopped" && move === review.times.length;
  const cleared = review.result === "won" && move === review.times.length;
  const plain = frame?.odds?.plain.filter((at) => at !== tile) ?? [];
  const wasted = over
    ? review.waste.flatMap(({ cases }) => cases.flatMap(({ tiles }) => tiles))
    : [];

  return (
    <main class="stage study review" data-state={state}>
      <Board
        settings={chosen}
        rows={review.rows}
        columns={review.columns}
        faces={frame?.faces ?? ""}
        percents={shown ? null : frame?.odds?.percents}
        marks={shown?.marks ?? marking({ wasted, plain })}
        argument={shown?.argument}
        current={playing || waste.shown ? null : tile}
        other={shown ? null : guess?.tile}
        spotlight={shown?.spotlight ?? spotlight}
        onKey={onKey}
      >
        {track && !shown && !over && <PlayedClicks size={review} {...{ track, playback }} />}
      </Board>
      <Timeline {...{ review, playback }} />
      <Side top={playing || `${move}${shown?.title}`}>
        {playing && <PlayingCard />}
        {words && (
          <Card
            title={words.title}
            text={shown ? null : frame?.text}
            tone={shown ? undefined : frame?.tone}
          >
            {shown && <ArgumentText argument={shown.argument} faces={frame?.faces ?? ""} />}
            {guess && !shown && <Paragraph text={guess.text} />}
            {!shown && wasted.length > 0 && (
              <small class="far">A red corner marks a wasted click.</small>
            )}
            {!shown && <FarOdds percent={frame?.odds?.far} />}
            <div class="links">
              {reason && !waste.shown && (
                <Button kind="link" onClick={toggleWhy}>
                  {shown ? "Hide the reason" : "Show me why"}
                </Button>
              )}
              {shown?.controls}
              {shown?.practise}
              {!shown && <WasteLink waste={review.waste} move={move} onShow={waste.show} />}
              {!shown && !cleared && (
                <Button kind="link" onClick={tryIt}>
                  Try it from here
                </Button>
              )}
            </div>
          </Card>
        )}
        <ProgressCard job="guess" title="Looking for the best guess" cancellable />
        {race && <Card title="The challenge" text={race} />}
        <PaceCard {...{ review, move }} onMove={jump} />
        <WasteCard waste={review.waste} onShow={waste.show} />
        <FiguresCard review={review} />
        <OwnGameCard id={id} />
        <Moments {...{ id, review, move }} onMove={jump} />
        <div class="card">
          <Switch on={withOdds} onChange={setWithOdds}>
            Show odds
          </Switch>
        </div>
        <ThisGameCard {...{ play, id, deletion }} />
      </Side>
    </main>
  );
}
