/** Loads MicroPython, and the engine's source in its two parts. */

import { first, restUrl } from "virtual:python";
import { loadMicroPython, type MicroPython } from "@micropython/micropython-webassembly-pyscript";
import { failure, UNAVAILABLE } from "../contract/errors.ts";
import type { TempFile } from "../contract/types.ts";
import {
  betweenSentences,
  countText,
  decimalMark,
  lookingUpIn,
  type Translation,
} from "../lib/language.ts";

export interface Engine {
  call(job: string, verb: string, args: string): string;
  step(job: string, reply: string): string;
  cancel(job: string): void;
}

interface Dispatch {
  Engine(offset: typeof utcOffset): Engine;
}

interface LanguageModule {
  use(
    lookUp: ((message: string, count: number) => string) | null,
    group: ((digits: string) => string) | null,
    decimal: string,
    betweenSentences: string,
  ): void;
}

let translation: Translation | undefined;
let loaded: Promise<{ python: MicroPython; engine: Engine }>;
let rest: Promise<Record<string, string[]>> | undefined;
let tempFiles = 0;

export async function start(wasm: ArrayBuffer, translated?: Translation): Promise<number> {
  translation = translated;
  const began = performance.now();
  // MicroPython takes only an address for it, so for that moment `fetch` gives what we have.
  const network = fetch;
  self.fetch = async () => new Response(wasm, { headers: { "content-type": "application/wasm" } });
  loaded = loadMicroPython().then((python) => {
    self.fetch = network;
    install(python, first);
    setLanguage(python.pyimport("surefoot.language"));
    const dispatch = python.pyimport<Dispatch>("surefoot.app.dispatch");
    return { python, engine: dispatch.Engine(utcOffset) };
  });
  await loaded;
  return performance.now() - began;
}

export async function engine(): Promise<Engine> {
  return (await loaded).engine;
}

/** Fetches all of the engine that the first move does not need. Gives each feature's modules. */
export function loadRest(): Promise<Record<string, string[]>> {
  const read = (url: string) => fetch(url).then((response) => response.json());
  rest ??= Promise.all([read(restUrl), translation && read(translation.rest)])
    .then(async ([{ files, imports }, messages]) => {
      if (translation) Object.assign(translation.messages, messages);
      install((await loaded).python, files);
      return imports;
    })
    .catch(() => {
      rest = undefined;
      throw failure(UNAVAILABLE);
    });
  return rest;
}

/** Puts some bytes where the engine can read them, for as long as some work takes. */
export async function withTempFile<T>(
  name: string,
  bytes: Uint8Array,
  work: (file: TempFile) => Promise<T>,
): Promise<T> {
  const { FS } = (await loaded).python;
  const path = `/tmp/${++tempFiles}`;
  FS.writeFile(path, bytes, { canOwn: true });
  return work({ name, path, size: bytes.length }).finally(() => FS.unlink(path));
}

/** How many minutes local time was ahead of UTC, when it read so many minutes since 1970. */
function utcOffset(minutes: number): number {
  const withoutZone = new Date(minutes * 60_000).toISOString().slice(0, -1);
  return -Math.round(new Date(withoutZone).getTimezoneOffset()) | 0;
}

function setLanguage(language: LanguageModule): void {
  const { code, messages } = translation ?? { code: "en" };
  const lookUp = messages && lookingUpIn(messages, code);
  language.use(
    lookUp ? (message, count) => lookUp(message, count) ?? "" : null,
    lookUp ? (digits) => countText(BigInt(digits), code) : null,
    decimalMark(code),
    betweenSentences(code),
  );
}

function install(python: MicroPython, files: Record<string, string>): void {
  const folders = Object.keys(files).map((path) => path.slice(0, path.lastIndexOf("/")));
  for (const folder of new Set(folders)) python.FS.mkdirTree(`/lib/${folder}`);
  for (const [path, source] of Object.entries(files)) {
    python.FS.writeFile(`/lib/${path}`, new TextEncoder().encode(source), { canOwn: true });
  }
}
