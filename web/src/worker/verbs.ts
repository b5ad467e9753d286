import type {
  Download,
  Gesture,
  LevelStats,
  PageVerbs,
  Position,
  Reason,
  Review,
  Streak,
  Summary,
  Verdict,
  View,
} from "../contract/types.ts";

/** A record holds the layout, so it stays in the worker. Only the engine looks further inside. */
export interface GameRecord {
  id: string;
  date: number;
  level: string;
  layout: unknown;
  events: unknown[];
}

export type Format = "record" | "rawvf" | "mbf";
export type Opened =
  | { kind: "board" | "replay"; record: GameRecord }
  | ({ kind: "position" } & Position)
  | { kind: "backup" };

type At = { at: number };
type New = { id: string; date: number };
type Of = { record: GameRecord };

/** The verbs that act on the game in play. */
export interface GameVerbs {
  "play.move": [At & { gesture: Gesture; tile: number; seed: string }, { view: View }];
  "play.pause": [At, { view: View }];
  "play.resume": [At & { played?: number }, { view: View }];
  "hint.hint": [At, { view: View; reason: Reason | null }];
  "hint.odds": [At, { view: View; percents: number[] | null; message?: string }];
}

export interface Verbs extends PageVerbs, GameVerbs {
  "daily.record": [New & { day: string }, GameRecord];
  "files.challenge": [New & { link: string }, GameRecord];
  "files.link": [Of, string];
  "files.read": [New & { name: string; text: string[]; hex: string | null }, Opened];
  "files.write": [Of & { format: Format }, Download];
  "hint.warm": [object, null];
  "play.fresh": [New & { level: string }, GameRecord];
  "play.load": [Of & { played: number }, View];
  "play.retry": [New & Of, GameRecord];
  "play.saved": [
    { events: number | null },
    { summary: Summary } & ({ record: GameRecord } | { events: unknown[] }),
  ];
  "progress.check": [{ record: unknown }, Of & { summary: Summary }];
  "progress.check_backup": [{ header: object; games: number | null }, unknown];
  "progress.compare": [
    { total: unknown; slower: unknown; tied: unknown; seconds: number; own: number[] },
    string | null,
  ];
  "progress.daily": [{ days: string[]; today: string }, Streak & { wonToday: boolean }];
  "progress.stats": [
    { levels: string[]; results: string[]; times: number[]; ranked: boolean[]; origins: string[] },
    LevelStats<number>[],
  ];
  "progress.suggest": [{ missed: string[][] }, string | null];
  "review.branch": [{ id: string; move: number }, GameRecord];
  "review.start": [Of, Review];
  "review.verdict": [Of, Verdict];
}
