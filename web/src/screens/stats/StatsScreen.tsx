import { useState } from "preact/hooks";
import type { LevelStats, Summary } from "../../contract/types.ts";
import { ask } from "../../engine/client.ts";
import { counted, dateText, timeText, today } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { imports } from "../../state/files.ts";
import { levelTitle } from "../../state/levels.ts";
import { Card, NoticeCard } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { Figures } from "../../ui/Figures.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { Chart } from "./Chart.tsx";
import { YourData } from "./YourData.tsx";

const PAGE = 10;

export function StatsScreen() {
  const imported = useStore(imports);
  const stats = useAnswer(() => ask((api) => api.stats()), [imported], "There are no stats");
  const daily = useAnswer(() => ask((api) => api.dailyStreak(today())), [imported]);
  return (
    <>
      <Header title="Stats" />
      <main class="page">
        <NoticeCard />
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
                <LevelCard key={level.level} {...level} />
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
            <YourData games={stats.games} />
          </>
        )}
      </main>
    </>
  );
}

function LevelCard({
  level,
  played,
  won,
  percent,
  streak,
  bestStreak,
  bests,
  chart,
}: LevelStats<Summary>) {
  return (
    <Card title={levelTitle(level)}>
      <Figures
        figures={[
          { value: played, name: "played" },
          { value: won, name: `won, ${percent}%` },
          { value: streak, name: "streak" },
          { value: bestStreak, name: "best streak" },
        ]}
      />
      {chart.length > 1 && <Chart times={chart.map((game) => game.time)} />}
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
    </Card>
  );
}

function History({ games }: { games: number }) {
  const [count, setCount] = useState(PAGE);
  const [shown, setShown] = useState<Summary[]>([]);
  useAnswer(() => ask((api) => api.latest(count)).then(setShown), [count]);
  return (
    <Card title="Your games">
      <ol class="history">
        {shown.map(({ id, level, date, result, time, ranked, origin }) => (
          <li key={id}>
            <span>
              {origin === "daily" ? "Daily board" : levelTitle(level)}
              <small>
                {dateText(date)}
                {!ranked && ` · ${origin === "fresh" ? "odds shown" : origin}, not ranked`}
              </small>
            </span>
            <strong>
              {result === "won" ? timeText(time) : result === "lost" ? "Lost" : "Left"}
            </strong>
            {result !== "left" && <a href={`#review=${id}`}>Review</a>}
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
