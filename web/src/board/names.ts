/** The board in words, for screen readers. */

import { placeName } from "../state/text.ts";
import type { Facing } from "./facing.ts";

export type Mark =
  | "clue"
  | "safe"
  | "mine"
  | "known"
  | "knownSafe"
  | "plain"
  | "wouldBeMine"
  | "wouldBeSafe"
  | "start"
  | "fault"
  | "clash"
  | "target"
  | "wasted";

const FACES: Record<string, string> = {
  "0": "empty",
  H: "covered",
  F: "flagged",
  "*": "mine",
  X: "mine, the one that was hit",
  W: "flagged wrongly",
};

const MARKS: Record<Mark, string> = {
  clue: "clue",
  safe: "safe",
  mine: "certainly a mine",
  known: "a known mine",
  knownSafe: "safe, as proved before",
  plain: "certainly a mine",
  wouldBeMine: "would be a mine",
  wouldBeSafe: "would be safe",
  start: "start here",
  fault: "cannot be right",
  clash: "clashes with another flag",
  target: "this one",
  wasted: "a wasted click",
};

const DIRECTIONS = [
  ["Above left", "Above", "Above right"],
  ["Left", "Here", "Right"],
  ["Below left", "Below", "Below right"],
];

export function faceName(face = "H"): string {
  return FACES[face] ?? face;
}

export function tileName(face: string, place: string, mark?: Mark, percent?: number): string {
  const uncertain = !mark || mark === "clash";
  const chance = percent && uncertain ? `, ${percent}% chance of a mine` : "";
  const note = mark ? `, ${MARKS[mark]}${chance}` : chance;
  return `${faceName(face)}${note}, ${place}`;
}

/** A tile, then each neighbour by its direction on the screen. */
export function neighbourhood(tile: number, faces: string, facing: Facing): string {
  const [row, column] = facing.placeOf(tile);
  const parts = DIRECTIONS.flatMap((directions, down) =>
    directions.flatMap((direction, across) => {
      const other = facing.tileAt(row + down - 1, column + across - 1);
      return other === null || other === tile ? [] : `${direction}: ${faceName(faces[other])}.`;
    }),
  );
  return `${faceName(faces[tile])} at ${placeName([row, column])}. ${parts.join(" ")}`;
}
