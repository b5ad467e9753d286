/** Calls the engine's verbs, and steps each to its end: in slices, and answering its requests. */

import type { Arguments, JobName, Returned } from "../contract/api.ts";
import { CANCELLED, CRASHED, failure, isKind } from "../contract/errors.ts";
import type { Load, Reply, Request, Verbs } from "../contract/types.ts";
import { engine, loadRest } from "./python.ts";
import { serve } from "./requests.ts";

type Step<Result> =
  | { result: Result }
  | { error: string; kind: string }
  | { progress: number }
  | { request: Request };

/** How long a job runs before a waiting move, or a cancel, gets its turn. */
const SLICE = 12;

/** The jobs that run in shorter slices, and only while no other has run for a while. */
const BACKGROUND = new Set<JobName | undefined>([
  "dealAhead",
  "study",
  "trends",
  "offers",
  "warmUp",
  "preload",
  "preloadStats",
  "keepUp",
]);
const BACKGROUND_SLICE = 2;

/** How long the page has the processor to itself, to draw an answer. */
const DRAWING = 150;

const foreground = new Set<Promise<unknown>>();
let jobs = 0;
const running = new Map<JobName, string>();

/** This goes the same way as a job's answer, so that it can never arrive after that. */
export function report(name: JobName, percent: number): void {
  postMessage({ progress: { [name]: percent } });
}

export function cancel(name: JobName): void {
  running.delete(name);
}

/** Throws the engine's refusal, named by its kind. */
export function call<Verb extends keyof Verbs>(
  verb: Verb,
  args: Arguments<Verb>,
  name?: JobName,
): Promise<Returned<Verb>> {
  const result = run(verb, args, name);
  if (!BACKGROUND.has(name)) holdBackground(result);
  return result;
}

/** No background job goes on until some work is over, and the page has had time to draw. */
export function holdBackground(work?: Promise<unknown>): void {
  const done: Promise<unknown> = Promise.allSettled([work])
    .then(() => new Promise((drawn) => setTimeout(drawn, DRAWING)))
    .then(() => foreground.delete(done));
  foreground.add(done);
}

async function run<Verb extends keyof Verbs>(
  verb: Verb,
  args: Arguments<Verb>,
  name?: JobName,
): Promise<Returned<Verb>> {
  const job = String(++jobs);
  if (name) running.set(name, job);
  const python = await engine();
  const slice = BACKGROUND.has(name) ? BACKGROUND_SLICE : SLICE;

  let sliceEnd = performance.now() + slice;
  let reported: number | undefined;
  let step = enter<Returned<Verb>>(() => python.call(job, verb, JSON.stringify(args)));
  while (!("result" in step)) {
    if ("error" in step) throw failure(step.kind, step.error);
    const reply = "request" in step ? await answer(step.request, name) : null;
    if ("progress" in step && (performance.now() >= sliceEnd || mustWait(name))) {
      if (name && step.progress !== reported) report(name, step.progress);
      reported = step.progress;
      await nextTask();
      while (mustWait(name)) await Promise.all(foreground);
      sliceEnd = performance.now() + slice;
    }
    // Never between a request and its reply, or the engine would not know what was stored.
    if (!reply && name && running.get(name) !== job) {
      python.cancel(job);
      throw failure(CANCELLED);
    }
    step = enter(() => python.step(job, JSON.stringify(reply)));
  }
  return step.result;
}

function mustWait(name?: JobName): boolean {
  return BACKGROUND.has(name) && foreground.size > 0;
}

/** Lets waiting messages in, without the 4 ms that a nested timeout costs. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function answer(request: Request, name?: JobName): Promise<Reply> {
  return (request.kind === "load" ? load(request, name) : serve(request)).then(
    (value) => ({ value: value ?? null }),
    () => ({ failed: true }),
  );
}

/** Once a tab has the rest of the engine it needs no more, even if a new release has come out. */
async function load({ module }: Load, name?: JobName): Promise<string[]> {
  const [imports] = await Promise.all([loadRest(), import("@streamparser/json")]);
  return (BACKGROUND.has(name) && imports[module]) || [];
}

/** A Python exception is harmless. After any other, MicroPython never collects garbage again. */
function enter<Result>(call: () => string): Step<Result> {
  try {
    const { unsaved, ...step } = JSON.parse(call());
    // This goes the same way as the answer, and ahead of it.
    if (unsaved) postMessage({ unsaved });
    return step;
  } catch (error) {
    throw isKind(error, "PythonError") ? error : failure(CRASHED, String(error));
  }
}
