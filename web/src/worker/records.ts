/** Work on whole records, which the page names by id: reviews, links and files. */

import { failure } from "../contract/errors.ts";
import type { Download, Position, Review, Verdict } from "../contract/types.ts";
import { randomHex, toHex } from "../lib/hex.ts";
import { annotate, database, isFinished, read } from "./database.ts";
import { call } from "./python.ts";
import { find, guarded } from "./shelf.ts";
import type { Format, GameRecord } from "./verbs.ts";

export type Found =
  { kind: "board" | "backup" } | { kind: "replay"; id: string } | ({ kind: "position" } & Position);

const FILE_LIMIT = 20 * 1024 * 1024;
/** The largest binary board, 255 by 255 and full of mines, is smaller than this. */
const BINARY_LIMIT = 140_000;

/** How many earlier replays Back can return to. */
const OPENED_KEPT = 5;

let fromFile: GameRecord | undefined;
/** The game whose findings the engine holds. */
let reviewed: { id: string; result: Review } | undefined;

export function newGame(): { id: string; date: number } {
  return { id: randomHex(16), date: Date.now() };
}

/** The record of a finished game, or of a replay that was opened lately. */
export async function recordOf(id: string): Promise<GameRecord> {
  const stored = await find(id);
  if (stored && isFinished(stored.entry)) return stored.record;
  const opened = fromFile?.id === id ? fromFile : await read((db) => db.get("opened", id));
  if (opened) return opened;
  throw failure(
    "NotFound",
    "This browser has no such finished game. Pick one from Stats, or open its file again.",
  );
}

export async function review(id: string): Promise<Review> {
  if (reviewed?.id === id) return reviewed.result;
  reviewed = undefined;
  const result = await guarded(id, call("review.start", { record: await recordOf(id) }, "review"));
  reviewed = { id, result };
  await annotate(id, { missed: result.missed });
  return result;
}

export async function verdict(id: string): Promise<Verdict> {
  const result = await call("review.verdict", { record: await recordOf(id) }, "verdict");
  await annotate(id, { missed: result.missed });
  return result;
}

export async function challengeLink(id: string): Promise<string> {
  return call("files.link", { record: await recordOf(id) });
}

export async function download(id: string, format: Format): Promise<Download> {
  return call("files.write", { record: await recordOf(id), format });
}

/** Reads a file or pasted text. A board waits here, with its mines, for the page to begin it. */
export async function open(file: File): Promise<Found> {
  if (/^\s*\{\s*"surefoot"\s*:\s*"backup"/.test(await file.slice(0, 200).text())) {
    return { kind: "backup" };
  }
  if (file.size > FILE_LIMIT)
    throw failure(
      "FormatError",
      "It is over the limit of 20 MB. Choose a board, position or replay.",
    );
  const binary = file.name !== "" && file.size < BINARY_LIMIT;
  const hex = binary ? toHex(new Uint8Array(await file.arrayBuffer())) : null;
  const text = (await file.text()).match(/.{1,4096}/gsu) ?? [];
  const args = { ...newGame(), name: file.name, text, hex };
  const opened = await call("files.read", args, "file");
  if (!("record" in opened)) return opened;
  fromFile = opened.record;
  if (opened.kind === "board") return { kind: "board" };
  await keepOpened(fromFile).catch(() => {});
  return { kind: "replay", id: fromFile.id };
}

export function boardFromFile(): GameRecord {
  if (!fromFile) throw failure("NotFound", "The board was lost. Open its file again.");
  return fromFile;
}

async function keepOpened(record: GameRecord): Promise<void> {
  const db = await database();
  const earlier = (await db.getAll("opened")).sort((a, b) => b.date - a.date);
  for (const { id } of earlier.slice(OPENED_KEPT)) await db.delete("opened", id);
  await db.put("opened", record);
}
