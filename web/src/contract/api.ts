/** What the page may ask of the worker. */

import type { Translation } from "../lib/language.ts";
import type { BackupList, Listed, Now, Opened, SetKind, Verbs } from "./types.ts";

/** The backup's verbs pass whole records, mines and all, so only the worker calls them. */
export type PageVerb = Exclude<keyof Verbs, `backup.${string}`>;
export type Arguments<Verb extends keyof Verbs> = Verbs[Verb][0];
export type Returned<Verb extends keyof Verbs> = Verbs[Verb][1];

/** Long jobs go by name, to report progress and be cancelled. A new one ends its namesake. */
export type JobName =
  | "deal"
  | "begin"
  | "verdict"
  | "review"
  | "detail"
  | "why"
  | "guess"
  | "file"
  | "batch"
  | "backup"
  | "offers"
  | "warmUp"
  | "preload"
  | "preloadStats"
  | "keepUp"
  | "dealAhead"
  | "trends"
  | "study";

/** How many of a backup's games were `added` or `known`, and how many items were `refused`. */
export interface Imported {
  settings: unknown;
  added: number;
  known: number;
  refused: number;
  firstRefusal: { list: BackupList; number: number; cause: string } | null;
  /** Why it did not reach the end of the file. */
  stopped?: Pick<Error, "name" | "message">;
}

export interface Api {
  /**
   * The first call. The page fetches the WebAssembly, as it can begin before there is a worker.
   * Gives the milliseconds that it took, as a measure of the machine.
   */
  start(wasm: ArrayBuffer, translation?: Translation): Promise<number>;
  /** Answers for as long as the worker is alive. */
  pulse(): Promise<void>;
  /** Downloads all of the engine that the first move does not need. */
  loadRest(): Promise<void>;
  /** Keeps background jobs waiting for a moment, as a call is likely. */
  holdBackground(): void;
  cancel(name: JobName): void;
  call<Verb extends PageVerb>(
    verb: Verb,
    args: Arguments<Verb>,
    job?: JobName,
  ): Promise<Returned<Verb>>;
  open(file: File, now: Now): Promise<Opened>;
  readReplay(file: File, now: Now, add: boolean, within: SetKind | null): Promise<Listed>;
  exportAll(settings: object): Promise<{ file: Blob; unreadable: number; onlyUnsaved: boolean }>;
  importAll(file: File): Promise<Imported>;
  deleteAll(): Promise<void>;
}
