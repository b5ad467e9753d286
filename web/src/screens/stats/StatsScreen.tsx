import { useState } from "preact/hooks";
import { isKind, STORAGE } from "../../contract/errors.ts";
import type { LevelStats, PastGame } from "../../contract/types.ts";
import { call } from "../../engine/client.ts";
import { counted, dateText, timeText, today } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { imports } from "../../state/files.ts";
import type { Play } from "../../state/play/play.ts";
import { Card, NoticeCard } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { Figures } from "../../ui/Figures.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { Chart } from "./Chart.tsx";
import { YourData } from "./YourData.tsx";

const PAGE = 10;

export function StatsScreen({ play }: { play: Play }) {
  const imported = useStore(imports);
  const { unsaved } = useStore(play.state).view;
  const [tries, setTries] = useState(0);
  const answer = useAnswer(
    async () => {
      // The referee may still be starting, or taking up what another tab holds.
      await play.inTurn(async () => {});
      return call("history.stats", { today: today() }).catch((error) => {
        if (isKind(error, STORAGE)) return error;
        throw error;
      });
    },
    [imported, unsaved, tries],
    "There are no stats",
  );
  const stats = answer instanceof Error ? undefined : answer;
  const daily = stats?.daily;
  return (
    <>
      <Header title="Stats" />
      <main class="page">
        <NoticeCard />
        {answer instanceof Error && (
          <Card title="Your games cannot be read just now" text={answer.message} tone="bad">
            <div class="links">
              <Button kind="link" onClick={() => setTries(tries + 1)}>
                Try again
              </Button>
            </div>
          </Card>
        )}
        {stats && stats.unreadable > 0 && (
          <Card
            title={`${counted(stats.unreadable, "game")} cannot be read`}
            text="A game that is damaged, or from a later Surefoot, is not counted. It is kept as it is, goes into your backups, and comes back if a later release can read it."
          />
        )}
        {stats?.games === 0 && (
          <Card title="No games yet" text="Finish a game, and its time and review will be here.">
            <div class="links">
              {/* biome-ignore lint/a11y/useValidAnchor: the empty fragment is the game's address */}
              <a href="#">Play</a>
            </div>
          </Card>
        )}
        {stats && (
          <>
            <div class="columns">
              {stats.levels.map((level) => (
                <LevelCard key={level.title} {...level} />
              ))}
              {daily && daily.bestStreak > 0 && (
                <Card title="Daily board" text={daily.wonToday ? "Today’s is cleared." : null}>
                  <Figures
                    figures={[
                      { value: daily.streak, name: "streak" },
                      { value: daily.bestStreak, name: "best streak" },
                    ]}
                  />
                </Card>
              )}
            </div>
            {stats.games > 0 && <History key={imported} games={stats.games} />}
          </>
        )}
        {answer && <YourData games={stats?.games} />}
      </main>
    </>
  );
}

function LevelCard({
  title,
  sharedWith,
  played,
  won,
  percent,
  streak,
  bestStreak,
  bests,
  chart,
}: LevelStats) {
  return (
    <Card title={title}>
      <Figures
        figures={[
          { value: played, name: "played" },
          { value: won, name: `won, ${percent}%` },
          { value: streak, name: "streak" },
          { value: bestStreak, name: "best streak" },
        ]}
      />
      {chart.length > 1 && <Chart times={chart} />}
      {bests.length > 0 && (
        <div class="links bests">
          <small>Best</small>
          {bests.map(({ id, time, date }) => (
            <a key={id} href={`#review=${id}`} title={dateText(date)}>
              {timeText(time)}
            </a>
          ))}
        </div>
      )}
      {sharedWith && <small class="shared">{sharedWith}</small>}
    </Card>
  );
}

function History({ games }: { games: number }) {
  const [count, setCount] = useState(PAGE);
  const [shown, setShown] = useState<PastGame[]>([]);
  useAnswer(() => call("history.latest", { count }).then(setShown), [count]);
  return (
    <Card title="Your games">
      <ol class="history">
        {shown.map(({ id, title, date, note, result, reviewable }) => (
          <li key={id}>
            <span>
              {title}
              <small>
                {dateText(date)}
                {note && ` · ${note}`}
              </small>
            </span>
            <strong>{result}</strong>
            {reviewable && <a href={`#review=${id}`}>Review</a>}
          </li>
        ))}
      </ol>
      {count < games && (
        <div class="links">
          <Button kind="link" onClick={() => setCount(count * 3)}>
            Show more
          </Button>
          <small>of {counted(games, "game")}</small>
        </div>
      )}
    </Card>
  );
}
