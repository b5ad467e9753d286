/** Hands a file or some pasted text to the engine. */

import type { Api } from "../contract/api.ts";
import { failure } from "../contract/errors.ts";
import type { Handed } from "../contract/types.ts";
import { call } from "./jobs.ts";
import { lend } from "./python.ts";

const LIMIT = 20 * 1024 * 1024;

export const open: Api["open"] = async (file, now) => {
  // A backup may be far over the limit, and is read another way.
  if (/^\s*\{\s*"surefoot"\s*:\s*"backup"/.test(await file.slice(0, 200).text())) {
    return { kind: "backup" };
  }
  return hand(file, (file) => call("files.read", { now, file }, "file"));
};

export const glance: Api["glance"] = (file, now, add) =>
  hand(file, (file) => call("replays.glance", { now, file, add }, "batch"));

async function hand<T>(file: File, read: (handed: Handed) => Promise<T>): Promise<T> {
  const { name, size } = file;
  if (size > LIMIT) {
    const advice = "Choose a board, position or replay.";
    throw failure("FormatError", `It is over the limit of 20 MB. ${advice}`);
  }
  const zone = -60_000 * new Date().getTimezoneOffset();
  return lend(new Uint8Array(await file.arrayBuffer()), (path) => read({ name, path, size, zone }));
}
