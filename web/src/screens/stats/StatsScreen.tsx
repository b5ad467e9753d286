import { useLayoutEffect, useState } from "preact/hooks";
import { isKind, STORAGE } from "../../contract/errors.ts";
import type { DailyStats, Stats } from "../../contract/types.ts";
import { call } from "../../engine/client.ts";
import { tr, trIn, trPlural } from "../../lib/language.ts";
import { useStore } from "../../lib/store.ts";
import { day } from "../../state/day.ts";
import { changes } from "../../state/history.ts";
import { causeOf } from "../../state/messages.ts";
import type { Play } from "../../state/play/play.ts";
import { unsaved } from "../../state/unsaved.ts";
import { Card, NoticeCard } from "../../ui/cards.tsx";
import { Figures } from "../../ui/Figures.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAnswer, useLast } from "../../ui/hooks.ts";
import { StorageFailure } from "../../ui/StorageFailure.tsx";
import { History } from "./History.tsx";
import { Breakdowns, LevelCard } from "./Level.tsx";
import { useSelection } from "./selection.ts";
import { YourData } from "./YourData.tsx";

export function StatsScreen({ play, value }: { play: Play; value: string }) {
  const { games } = useStore(changes);
  const anyUnsaved = useStore(unsaved);
  const today = useStore(day);
  const [tries, setTries] = useState(0);
  const read = async () => {
    // The engine may still be starting, or taking on what another tab could not save.
    await play.inTurn(async () => {});
    return call("stats.read", { today }).catch((error) => {
      if (isKind(error, STORAGE)) return error;
      throw error;
    });
  };
  const answer = useLast(useAnswer(read, [games, anyUnsaved, tries, today]));
  const stats = answer instanceof Error ? undefined : answer;
  return (
    <>
      <Header title={tr("Stats")} />
      <main class="page">
        <NoticeCard />
        {answer instanceof Error && (
          <StorageFailure
            title={tr("Your games cannot be read just now")}
            text={causeOf(answer)}
            onRetry={() => setTries(tries + 1)}
          />
        )}
        {stats?.onlyUnsaved && (
          <StorageFailure
            title={tr("These are only the games that are not saved yet")}
            text={tr(
              "This browser’s storage cannot be read, so any that were saved earlier are missing here. Export these to keep a copy.",
            )}
            onRetry={() => setTries(tries + 1)}
          />
        )}
        {stats && stats.unreadable > 0 && (
          <Card
            title={trPlural(
              "{count} game cannot be read",
              "{count} games cannot be read",
              stats.unreadable,
            )}
            text={tr(
              "A game that is damaged, or from a later Surefoot, is not counted. It is kept as it is, goes into your backups, and comes back if a later release can read it.",
            )}
          />
        )}
        {stats?.games === 0 && (
          <Card
            title={tr("No games yet")}
            text={tr("Finish a game, and its time and review will be here.")}
          >
            <div class="links">
              <a href="#play">{tr("Play a game")}</a>
            </div>
          </Card>
        )}
        {stats && stats.games > 0 && <Games stats={stats} kept={value} />}
        {answer && <YourData games={stats?.onlyUnsaved ? undefined : stats?.games} />}
      </main>
    </>
  );
}

function Games({ stats, kept }: { stats: Stats; kept: string }) {
  const { studies } = useStore(changes);
  const { selection, change, leave, restoreScroll } = useSelection(kept);
  const withKey = (key: string | null) => stats.levels.find(({ level }) => level === key);
  const shown = withKey(selection.level) ?? withKey(stats.latest);
  const level = shown?.level ?? "";
  const filter = { level: selection.games === "level" ? level : null, outcome: selection.outcome };

  const times = useLast(useAnswer(() => call("stats.times", { level }), [stats, level]));
  const listed = useLast(
    useAnswer(
      () => call("stats.games", { ...filter, count: selection.count }),
      [stats, studies, filter.level, selection.outcome, selection.count],
    ),
  );
  // The first time, this compiles the coach, in the background.
  const study = useLast(
    useAnswer(
      () =>
        listed && !stats.onlyUnsaved ? call("trends.of_level", { level }, "trends") : undefined,
      [stats, level, studies, !listed],
    ),
  );
  useLayoutEffect(() => void (study && restoreScroll()), [!study]);

  return (
    <div class="parts" onClickCapture={({ target }) => (target as Element).closest("a") && leave()}>
      {shown && times && (
        <LevelCard {...{ shown, times, study, selection, change }} levels={stats.levels} />
      )}
      {shown && study && <Breakdowns study={study} />}
      {stats.daily.bestStreak > 0 && <Daily {...stats.daily} />}
      {listed && <History {...{ listed, selection, change }} level={shown?.title} />}
    </div>
  );
}

function Daily({ streak, bestStreak, today }: DailyStats) {
  return (
    <Card title={tr("Daily board")} text={today === "won" ? tr("Today’s is cleared.") : null}>
      <Figures
        figures={[
          { value: streak, name: trIn("under a count of days", "streak") },
          { value: bestStreak, name: trIn("under a count of days", "best streak") },
        ]}
      />
    </Card>
  );
}
