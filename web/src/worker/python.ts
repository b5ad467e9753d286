/** Loads MicroPython, and the engine's source in its two parts. */

import { first, restUrl } from "virtual:python";
import { loadMicroPython, type MicroPython } from "@micropython/micropython-webassembly-pyscript";
import { failure, UNAVAILABLE } from "../contract/errors.ts";

export interface Bridge {
  call(job: string, verb: string, args: string): string;
  step(job: string, reply: string): string;
  cancel(job: string): void;
}

let loaded: Promise<{ python: MicroPython; bridge: Bridge }>;
let rest: Promise<void> | undefined;
let lent = 0;

export async function start(wasm: ArrayBuffer): Promise<number> {
  const began = performance.now();
  // MicroPython takes only an address for it, so for that moment `fetch` gives what we have.
  const network = fetch;
  self.fetch = async () => new Response(wasm, { headers: { "content-type": "application/wasm" } });
  loaded = loadMicroPython().then((python) => {
    self.fetch = network;
    install(python, first);
    return { python, bridge: python.pyimport<{ Bridge(): Bridge }>("surefoot.bridge").Bridge() };
  });
  await loaded;
  return performance.now() - began;
}

export async function engine(): Promise<Bridge> {
  return (await loaded).bridge;
}

/** Fetches all of the engine that the first move does not need. */
export function loadRest(): Promise<void> {
  rest ??= fetch(restUrl)
    .then((response) => response.json())
    .then(async (files) => install((await loaded).python, files))
    .catch(() => {
      rest = undefined;
      throw failure(UNAVAILABLE);
    });
  return rest;
}

export async function warm(): Promise<void> {
  await loadRest();
  (await loaded).python.pyimport("surefoot.referee.help");
}

/** Puts some bytes where the engine can read them, for as long as some work takes. */
export async function lend<T>(bytes: Uint8Array, work: (path: string) => Promise<T>): Promise<T> {
  const { FS } = (await loaded).python;
  const path = `/tmp/${++lent}`;
  FS.writeFile(path, bytes, { canOwn: true });
  return work(path).finally(() => FS.unlink(path));
}

function install(python: MicroPython, files: Record<string, string>): void {
  for (const [path, source] of Object.entries(files)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, source);
  }
}
