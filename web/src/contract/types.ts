/** What the engine tells the page. Tiles are numbered row by row from 0; times are milliseconds. */

export type Status = "ready" | "playing" | "won" | "lost";
export type Origin = "fresh" | "retry" | "challenge" | "daily" | "imported";
export type Tone = "good" | "neutral" | "bad";

/** `dig` opens and `mark` flags, but both chord on a number; `flag` and `chord` do only that. */
export type Gesture = "dig" | "mark" | "flag" | "chord";

export interface Size {
  rows: number;
  columns: number;
}

/** A face is a digit, `H` covered, `F` flagged, `*` a mine, `X` the mine hit or `W` a wrong flag. */
export interface Faces extends Size {
  faces: string;
}

export interface Position extends Faces {
  mines: number;
}

export interface Clock {
  played: number;
  /** The page's timestamp at which it last started, or null while it stands. */
  since: number | null;
  penalty: number;
}

/** The game in play. `faces` are those of the `changed` tiles, or of all when that is null. */
export interface View extends Faces {
  id: string;
  level: string;
  origin: Origin;
  day: string | null;
  beat: number | null;
  start: number | null;
  /** The tile of the last move that changed anything. */
  last: number | null;
  status: Status;
  ranked: boolean;
  minesLeft: number;
  /** What a hint would add to the clock now. */
  hintCost: number;
  clock: Clock;
  changed: number[] | null;
}

export interface Words {
  title: string;
  text: string;
  /** The text for someone who cannot see the marks, with rows and columns. */
  spoken?: string;
}

export interface Step extends Words {
  clues: number[];
  mines: number[];
  /** Those of the mines that it builds on, and does not itself prove. */
  known: number[];
  safe: number[];
}

export interface Reason extends Step {
  /** Null in a hint before the first tile, when any tile is safe. */
  tile: number | null;
  steps: Step[];
}

export interface Summary {
  id: string;
  date: number;
  level: string;
  origin: Origin;
  day: string | null;
  result: Status | "left";
  time: number;
  penalty: number;
  ranked: boolean;
  /** Level and time, on the wins that can be best times. They are indexed by it. */
  best: [string, number] | null;
  /** The time to report, for the wins that are reported. */
  seconds: number | null;
}

export interface Verdict extends Words {
  missed: string[];
}

export interface Review extends Size {
  level: string;
  result: "won" | "lost" | "unfinished";
  time: number;
  verdict: Words;
  figures: { value: string; name: string; about: string }[];
  missed: string[];
  times: number[];
  moments: { move: number; tone: Tone; text: string }[];
}

export interface Frame extends Words {
  faces: string;
  minesLeft: number;
  tile: number | null;
  tone: Tone;
}

export interface Guess {
  tile: number;
  safest: number;
  text: string;
}

export interface Analysis extends Words {
  percents: number[] | null;
  safe: number[];
  mines: number[];
  reason: Reason | null;
  fault: number[];
}

export interface Skill {
  skill: string;
  title: string;
  about: string;
}

export interface Drill extends Faces {
  minesLeft: number;
  prompt: string;
}

export interface Lesson extends Faces, Words {
  minesLeft: number;
  clues: number[];
  targets: number[];
  gesture: Gesture;
  steps: number;
  done: boolean;
}

export interface Streak {
  streak: number;
  bestStreak: number;
}

export interface LevelStats<Game> extends Streak {
  level: string;
  played: number;
  won: number;
  percent: number;
  bests: Game[];
  chart: Game[];
}

export type Download = { name: string; text: string } | { name: string; hex: string };

type Move = { move: number };
type None = Record<string, never>;

/** The verbs that the page calls itself, with their arguments and results. None holds a layout. */
export interface PageVerbs {
  "analysis.analyse": [Position, Analysis];
  "analysis.why": [Position & { tile: number }, Words & { reason: Reason | null }];
  "files.write_position": [Position & { format: "mine" }, Download];
  "guess.best": [Position, Guess | null];
  "learn.answer": [
    { skill: string; seed: string; tile: number },
    Words & { right: boolean; reason: Reason },
  ];
  "learn.drill": [{ skill: string; seed: string }, Drill];
  "learn.lesson": [{ step: number }, Lesson];
  "learn.lesson_move": [
    { step: number; gesture: Gesture; tile: number },
    { step: number; correction: string | null },
  ];
  "learn.skills": [None, Skill[]];
  "review.frame": [Move, Frame];
  "review.guess": [Move, Guess | null];
  "review.odds": [Move, number[] | null];
  "review.why": [Move, Reason | null];
}

/** Long jobs go by name, to report progress and be cancelled. A new one ends its namesake. */
export type JobName =
  "deal" | "verdict" | "review" | "detail" | "why" | "guess" | "file" | "backup";
