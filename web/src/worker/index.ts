/** The worker: the engine and the stored games, behind the few things that the page may ask. */

import { expose } from "comlink";
import type { JobName, PageVerbs } from "../contract/types.ts";
import { deleteAll, exportAll, importAll } from "./backup.ts";
import { database } from "./database.ts";
import * as history from "./history.ts";
import { call, cancel, start, watch } from "./python.ts";
import { challengeLink, download, open, review, verdict } from "./records.ts";
import { act, begin, catchUp, restore, saved, tryFrom, undo } from "./table.ts";

const api = {
  start,
  pulse: async () => {},
  watch,
  cancel,
  warm: () => call("hint.warm", {}),
  call: <Verb extends keyof PageVerbs>(verb: Verb, args: PageVerbs[Verb][0], job?: JobName) =>
    call(verb, args, job) as Promise<PageVerbs[Verb][1]>,
  ...{ act, begin, catchUp, restore, saved, tryFrom, undo },
  ...{ challengeLink, download, open, review, verdict },
  ...{ deleteAll, exportAll, importAll },
  ...history,
};

export type Api = typeof api;

expose(api);

// The database opens while the WebAssembly is on its way.
database().catch(() => {});
