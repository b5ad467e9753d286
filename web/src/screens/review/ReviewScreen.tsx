import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { marking } from "../../board/marks.ts";
import type { Api } from "../../contract/api.ts";
import type { Overview } from "../../contract/types.ts";
import { ask, call, cancel, restorers } from "../../engine/client.ts";
import { timeText } from "../../lib/format.ts";
import { tr } from "../../lib/language.ts";
import { useStore } from "../../lib/store.ts";
import { announceWords } from "../../state/messages.ts";
import { showMines } from "../../state/play/games.ts";
import type { Play } from "../../state/play/play.ts";
import { cameFrom, fragmentOf, go, useBookmark } from "../../state/route.ts";
import { settings } from "../../state/settings.ts";
import { Card, CardColumn, NoticeCard, Paragraph, ProgressCard } from "../../ui/cards.tsx";
import { Button, Switch } from "../../ui/controls.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAnswer, useCancelling } from "../../ui/hooks.ts";
import { ArgumentText, FarOdds, useReason } from "../../ui/reason.tsx";
import { Sentences } from "../../ui/Sentences.tsx";
import { useFrame } from "./frames.ts";
import { PaceCard } from "./PaceCard.tsx";
import { PlayedClicks, PlayingCard } from "./PlayedClicks.tsx";
import { usePlayback } from "./playback.ts";
import { FiguresCard, Moments, OwnGameCard, ThisGameCard } from "./summary.tsx";
import { Timeline } from "./Timeline.tsx";
import { caseAt, useWaste, WasteCard } from "./waste.tsx";

/** The lists of games, to which a review leads back. */
const LISTS = ["open", "stats"];

/** `value` is the game's id, and after a dot the move to show. */
export function ReviewScreen({ play, value }: { play: Play; value: string }) {
  const [id = "", move] = value.split(".");
  const examine = (api: Api) => api.call("review.start", { id }, "review");
  const review = useAnswer(() => ask(examine, "review"), [], tr("There is no review"));
  useLayoutEffect(() => {
    restorers.add(examine);
    return () => void restorers.delete(examine);
  }, []);
  useCancelling(["review", "detail", "why", "guess"]);

  const list = LISTS.includes(cameFrom().name) ? fragmentOf(cameFrom()) : undefined;

  return (
    <>
      <Header title={tr("Review")} {...(list && { back: { href: `#${list}`, label: tr("Back") } })}>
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
            title={tr("Going through every move")}
            onCancel={() => go(list)}
            cancellable
          />
        </main>
      )}
    </>
  );
}

function firstMove({ times, headline }: Overview, asked = ""): number {
  return /^\d+$/.test(asked) ? Math.min(Number(asked), times.length) : headline.move;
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
  const bookmark = useBookmark();
  const playback = usePlayback(review.times, first);
  const { move, state, jump } = playback;
  const playing = state === "playing";
  const { headline } = review;
  const opening = first === headline.move;
  const [withOdds, setWithOdds] = useState(false);
  const [askedWhy, setAskedWhy] = useState(opening && !headline.waste ? first : null);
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
  const waste = useWaste(
    playback,
    opening
      ? caseAt(
          review.waste.filter(({ kind }) => kind === headline.waste),
          first,
        )
      : null,
  );
  const wasteHere = caseAt(review.waste, move);
  const why = useReason(askedWhy === move ? reason : null);
  const shown = (resting ? waste.shown : null) ?? why;
  const tile = frame?.tile ?? null;
  const spotlight = useMemo(() => ({ tiles: tile === null ? [] : [tile] }), [tile]);

  useEffect(() => {
    if (!resting) return;
    announceWords(frame);
    const timer = setTimeout(bookmark, 400, `${id}.${move}`);
    return () => clearTimeout(timer);
  }, [move, resting]);

  useEffect(() => void (playing && cancel("guess")), [playing]);

  const minesShown = !!frame?.faces.includes("X");
  useEffect(() => void (minesShown && showMines(play, id)), [minesShown]);

  const tryIt = () => {
    bookmark(`${id}.${move}`);
    go(`try=${id}.${move}`);
  };
  const toggleWhy = () => {
    waste.hide();
    setAskedWhy(shown ? null : move);
    if (!shown && reason) announceWords(reason);
  };
  const toggleOdds = (on: boolean) => {
    setWithOdds(on);
    setAskedWhy(null);
    waste.hide();
  };
  const onKey = (key: string) => {
    if (key === " " || key === "p") playback.toggle();
    else if (key === ",") jump(Math.max(move - 1, 0));
    else if (key === ".") jump(Math.min(move + 1, review.times.length));
    else return false;
    return true;
  };
  const words = playing ? null : (shown ?? frame);
  const isHeadline = move === headline.move && (shown?.whole ?? true);
  const over = state === "stopped" && move === review.times.length;
  const cleared = review.result === "won" && move === review.times.length;
  const plain = frame?.odds?.plain.filter((at) => at !== tile) ?? [];
  const wasted =
    over && move !== first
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
      <CardColumn top={playing || `${move}${shown?.title}`}>
        {playing && <PlayingCard />}
        {words && (
          <div class="card advice" data-tone={waste.shown && resting ? undefined : frame?.tone}>
            <h2>{why && !waste.shown && why.whole ? frame?.title : words.title}</h2>
            {isHeadline && (
              <p class="headline">
                <Sentences text={headline.text} />
              </p>
            )}
            {shown ? (
              <ArgumentText argument={shown.argument} faces={frame?.faces ?? ""} />
            ) : (
              frame && <Paragraph text={frame.text} />
            )}
            {guess && !shown && <Paragraph text={guess.text} />}
            {!shown && wasted.length > 0 && (
              <small class="far">{tr("A red corner marks a wasted click.")}</small>
            )}
            {!shown && <FarOdds percent={frame?.odds?.far} />}
            <div class="buttons">
              {shown?.forward}
              {shown?.back || shown?.practise}
              {(reason || shown) && (
                <Button onClick={toggleWhy}>
                  {shown ? tr("Hide the reason") : tr("Show me why")}
                </Button>
              )}
              {!shown && wasteHere && (
                <Button onClick={() => waste.show(wasteHere.kind, wasteHere.index)}>
                  {tr("Show the wasted click")}
                </Button>
              )}
              {!cleared && <Button onClick={tryIt}>{tr("Try it from here")}</Button>}
            </div>
          </div>
        )}
        <ProgressCard job="guess" title={tr("Looking for the best guess")} cancellable />
        <div class="card">
          <Switch on={withOdds} onChange={toggleOdds}>
            {tr("Show odds")}
          </Switch>
        </div>
        {race && <Card title={tr("The challenge")} text={race} />}
        <PaceCard {...{ review, move }} onMove={jump} />
        <WasteCard waste={review.waste} onShow={waste.show} />
        <FiguresCard review={review} />
        {deletion === null && <OwnGameCard id={id} />}
        <Moments {...{ id, review, move }} onMove={jump} />
        <ThisGameCard {...{ play, id, deletion }} />
      </CardColumn>
    </main>
  );
}
