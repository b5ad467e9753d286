/** Hands a file or some pasted text to the engine. */

import { failure } from "../contract/errors.ts";
import type { Now, Opened } from "../contract/types.ts";
import { toHex } from "../lib/hex.ts";
import { call } from "./jobs.ts";

const LIMIT = 20 * 1024 * 1024;
/** The largest binary board, 255 by 255 and full of mines, is smaller than this. */
const BINARY_LIMIT = 140_000;

export async function open(file: File, now: Now): Promise<Opened> {
  // A backup may be far over the limit, and is read another way.
  if (/^\s*\{\s*"surefoot"\s*:\s*"backup"/.test(await file.slice(0, 200).text())) {
    return { kind: "backup" };
  }
  if (file.size > LIMIT) {
    const advice = "Choose a board, position or replay.";
    throw failure("FormatError", `It is over the limit of 20 MB. ${advice}`);
  }
  const binary = file.name !== "" && file.size < BINARY_LIMIT;
  const hex = binary ? toHex(new Uint8Array(await file.arrayBuffer())) : null;
  const text = (await file.text()).match(/.{1,4096}/gsu) ?? [];
  return call("files.read", { now, name: file.name, text, hex }, "file");
}
