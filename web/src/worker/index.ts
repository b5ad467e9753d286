/** The worker: the engine and the database, behind the few things that the page may ask. */

import { expose } from "comlink";
import type { Api } from "../contract/api.ts";
import { exportAll, importAll } from "./backup.ts";
import { deleteAll, withDatabase } from "./database.ts";
import { open, readReplay } from "./files.ts";
import { call, cancel, holdBackground } from "./jobs.ts";
import { loadRest, start } from "./python.ts";

const api: Api = {
  ...{ start, call, cancel, holdBackground, open, readReplay, exportAll, importAll, deleteAll },
  loadRest: async () => void (await loadRest()),
  pulse: async () => {},
};

expose(api);

// The database opens while the WebAssembly is on its way.
withDatabase(async () => {}).catch(() => {});
