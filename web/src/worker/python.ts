/** Runs the engine on MicroPython: loads it, calls its verbs and steps its jobs. */

import { first, restUrl } from "virtual:python";
import { loadMicroPython, type MicroPython } from "@micropython/micropython-webassembly-pyscript";
import { CANCELLED, CRASHED, failure, isKind, UNAVAILABLE } from "../contract/errors.ts";
import type { JobName } from "../contract/types.ts";
import type { Verbs } from "./verbs.ts";

interface Bridge {
  call(job: string, verb: string, args: string): string;
  step(job: string): string;
  cancel(job: string): void;
}

type Answer<Result> = { result: Result } | { error: string; kind: string } | { progress: number };
type Watcher = (name: JobName, percent: number) => void;

/** How long a job runs before a waiting move, or a cancel, gets its turn. */
const SLICE = 12;

let loaded: Promise<{ python: MicroPython; bridge: Bridge }>;
let rest: Promise<void> | undefined;
let watcher: Watcher | undefined;
let jobs = 0;
const running = new Map<JobName, string>();

/** The first call. The page fetches the WebAssembly, as it can begin before there is a worker. */
export async function start(wasm: ArrayBuffer): Promise<void> {
  // MicroPython takes only an address for it, so for that moment `fetch` gives what we have.
  const network = fetch;
  self.fetch = async () => new Response(wasm, { headers: { "content-type": "application/wasm" } });
  loaded = loadMicroPython().then((python) => {
    self.fetch = network;
    install(python, first);
    python.pyimport("surefoot.bridge.play");
    return { python, bridge: python.pyimport<Bridge>("surefoot.bridge") };
  });
  await loaded;
}

/** Fetches all of the engine that the first move does not need. */
export function loadRest(): Promise<void> {
  rest ??= fetch(restUrl)
    .then((response) => response.json())
    .then(async (files) => install((await loaded).python, files))
    .catch(() => {
      rest = undefined;
      throw failure(UNAVAILABLE, "That part of Surefoot did not load. Check your connection.");
    });
  return rest;
}

export function watch(onProgress: Watcher): void {
  watcher = onProgress;
}

export function report(name: JobName, percent: number): void {
  watcher?.(name, percent);
}

export function cancel(name: JobName): void {
  running.delete(name);
}

/** Calls a verb and runs it to its end. Throws the engine's refusal, named by its kind. */
export async function call<Verb extends keyof Verbs>(
  verb: Verb,
  args: Verbs[Verb][0],
  name?: JobName,
): Promise<Verbs[Verb][1]> {
  const job = String(++jobs);
  if (name) running.set(name, job);
  const { bridge } = await loaded;
  if (!verb.startsWith("play.")) await loadRest();

  let sliceEnd = performance.now() + SLICE;
  let answer = enter<Verbs[Verb][1]>(() => bridge.call(job, verb, JSON.stringify(args)));
  while ("progress" in answer) {
    if (performance.now() > sliceEnd) {
      if (name) report(name, answer.progress);
      await nextTask();
      sliceEnd = performance.now() + SLICE;
    }
    if (name && running.get(name) !== job) {
      bridge.cancel(job);
      throw failure(CANCELLED);
    }
    answer = enter(() => bridge.step(job));
  }
  if ("error" in answer) throw failure(answer.kind, answer.error);
  return answer.result;
}

/** Lets waiting messages in, without the 4 ms that a nested timeout costs. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** A Python exception is harmless. After any other, MicroPython never collects garbage again. */
function enter<Result>(python: () => string): Answer<Result> {
  try {
    return JSON.parse(python());
  } catch (error) {
    throw isKind(error, "PythonError") ? error : failure(CRASHED, String(error));
  }
}

function install(python: MicroPython, files: Record<string, string>): void {
  for (const [path, source] of Object.entries(files)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, source);
  }
}
