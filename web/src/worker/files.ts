/** Hands a file or some pasted text to the engine. */

import { failure } from "../contract/errors.ts";
import type { Now, Opened } from "../contract/types.ts";
import { call } from "./jobs.ts";
import { lend } from "./python.ts";

const LIMIT = 20 * 1024 * 1024;

export async function open(file: File, now: Now): Promise<Opened> {
  // A backup may be far over the limit, and is read another way.
  if (/^\s*\{\s*"surefoot"\s*:\s*"backup"/.test(await file.slice(0, 200).text())) {
    return { kind: "backup" };
  }
  if (file.size > LIMIT) {
    const advice = "Choose a board, position or replay.";
    throw failure("FormatError", `It is over the limit of 20 MB. ${advice}`);
  }
  const zone = -60_000 * new Date().getTimezoneOffset();
  return lend(new Uint8Array(await file.arrayBuffer()), (path) =>
    call("files.read", { now, file: { name: file.name, path, size: file.size, zone } }, "file"),
  );
}
