/** What the finished games add up to. All of it comes from their entries: nothing is replayed. */

import { failure } from "../contract/errors.ts";
import type { LevelStats, Streak, Summary } from "../contract/types.ts";
import { annotate, type Entry, entryOf, isOver, put, read, write } from "./database.ts";
import { call } from "./python.ts";
import { checked, find } from "./shelf.ts";

export interface Stats {
  levels: LevelStats<Summary>[];
  games: number;
}

/** How many of the latest games the suggested drill is drawn from. */
const RECENT = 30;

const winsOf = (level: string) => IDBKeyRange.bound([level, 0], [level, Infinity]);

export async function bestTimes(levels: string[]): Promise<(number | undefined)[]> {
  const bests = levels.map((level) =>
    read((db) => db.getFromIndex("entries", "best", winsOf(level))),
  );
  return (await Promise.all(bests)).map((entry) => entry?.time);
}

/** A finished game's summary, with the best time that its level has without it. */
export interface Outcome {
  summary: Summary;
  otherBest?: number;
}

export async function outcome(id: string): Promise<Outcome> {
  const summary = (await find(id))?.entry;
  if (!summary) throw failure("NotFound");
  const top = await read((db) => db.getAllFromIndex("entries", "best", winsOf(summary.level), 2));
  return { summary, otherBest: top?.find((entry) => entry.id !== id)?.time };
}

/** Notes that the server counted a win, and says where it stands among other players'. */
export async function compare(
  { id, level, seconds }: Summary,
  { total = null, slower = null, tied = null }: Record<string, unknown>,
): Promise<string | null> {
  const wins = await read((db) => db.getAllFromIndex("entries", "best", winsOf(level)));
  await annotate(id, { reported: true });
  // Without the history there is no telling the player's own wins from other players'.
  if (!wins || seconds === null) return null;
  const own = wins.flatMap((win) => (win.reported && win.id !== id ? (win.seconds ?? []) : []));
  return call("progress.compare", { total, slower, tied, seconds, own });
}

export async function stats(): Promise<Stats> {
  const stored = (await read((db) => db.getAll("entries"))) ?? [];
  const mended = await Promise.all(stored.filter((entry) => !isSound(entry)).map(mend));
  const games = [...stored.filter(isSound), ...mended.flat()].filter(isOver);
  games.sort((a, b) => a.date - b.date);
  const levels = await call("progress.stats", {
    levels: games.map((game) => game.level),
    results: games.map((game) => game.result),
    times: games.map((game) => game.time),
    ranked: games.map((game) => game.ranked),
    origins: games.map((game) => game.origin),
  });
  const at = (indices: number[]) => indices.flatMap((index) => games[index] ?? []);
  return {
    games: games.length,
    levels: levels.map((level) => ({ ...level, bests: at(level.bests), chart: at(level.chart) })),
  };
}

/** The latest games that are over, newest first. */
export async function latest(count: number): Promise<Entry[]> {
  const games: Entry[] = [];
  await read(async (db) => {
    for await (const { value } of db
      .transaction("entries")
      .store.index("date")
      .iterate(null, "prev")) {
      if (isSound(value) && isOver(value) && games.push(value) === count) break;
    }
  });
  return games;
}

export async function dailyStreak(today: string): Promise<Streak & { wonToday: boolean }> {
  const dailies = (await read((db) => db.getAllFromIndex("entries", "day"))) ?? [];
  const days = dailies.flatMap(({ result, day }) => (result === "won" && day ? day : []));
  return call("progress.daily", { days, today });
}

export async function suggestedSkill(): Promise<string | null> {
  const games = await latest(RECENT);
  return call("progress.suggest", { missed: games.map((game) => game.missed ?? []) });
}

function isSound({ level, result, origin, time, date }: Entry): boolean {
  const words = [level, result, origin].every((word) => typeof word === "string");
  return words && Number.isInteger(time) && Number.isInteger(date);
}

/** Makes a damaged entry again from its record, if that is whole. */
async function mend({ id }: Entry): Promise<Entry[]> {
  try {
    const { record, summary } = await checked(id);
    const entry = entryOf(summary, "");
    await write((tx) => put(tx, { entry, record }));
    return [entry];
  } catch {
    return [];
  }
}
