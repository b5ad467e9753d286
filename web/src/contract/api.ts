/** What the page may ask of the worker. */

import type { Glance, Now, Opened, Verbs } from "./types.ts";

/** The backup's verbs pass whole records, mines and all, so only the worker calls them. */
export type PageVerb = Exclude<keyof Verbs, `backup.${string}`>;
export type Arguments<Verb extends keyof Verbs> = Verbs[Verb][0];
export type Returned<Verb extends keyof Verbs> = Verbs[Verb][1];

/** Long jobs go by name, to report progress and be cancelled. A new one ends its namesake. */
export type JobName =
  | "deal"
  | "verdict"
  | "review"
  | "detail"
  | "why"
  | "guess"
  | "file"
  | "batch"
  | "backup"
  | "stock"
  | "study";

export type Watcher = (name: JobName, percent: number) => void;

export interface Api {
  /**
   * The first call. The page fetches the WebAssembly, as it can begin before there is a worker.
   * Gives the milliseconds that it took, as a measure of the machine.
   */
  start(wasm: ArrayBuffer): Promise<number>;
  /** Answers for as long as the worker is alive. */
  pulse(): Promise<void>;
  watch(onProgress: Watcher): void;
  cancel(name: JobName): void;
  /** Fetches and compiles what hints and results need, before they are asked for. */
  warm(): Promise<void>;
  call<Verb extends PageVerb>(
    verb: Verb,
    args: Arguments<Verb>,
    job?: JobName,
  ): Promise<Returned<Verb>>;
  open(file: File, now: Now): Promise<Opened>;
  glance(file: File, now: Now, add: boolean): Promise<Glance>;
  exportAll(settings: object): Promise<{ file: Blob; unreadable: number }>;
  importAll(file: File): Promise<{ added: number; of: number; settings: unknown }>;
  deleteAll(): Promise<void>;
}
