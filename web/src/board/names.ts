/** The board in words, for screen readers. */

import type { Faces } from "../contract/types.ts";
import { blockAround, placeOf } from "./geometry.ts";

export type Mark = "clue" | "safe" | "mine" | "known" | "start" | "fault" | "target";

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
  start: "start here",
  fault: "cannot be right",
  target: "this one",
};

const DIRECTIONS = [
  ["Above left", "Above", "Above right"],
  ["Left", "Here", "Right"],
  ["Below left", "Below", "Below right"],
];

export function faceName(face = "H"): string {
  return FACES[face] ?? face;
}

export function placeName(tile: number, columns: number): string {
  const [row, column] = placeOf(tile, columns);
  return `row ${row + 1}, column ${column + 1}`;
}

export function tileName(face: string, place: string, mark?: Mark, percent?: number): string {
  const note = mark ? `, ${MARKS[mark]}` : percent ? `, ${percent}% chance of a mine` : "";
  return `${faceName(face)}${note}, ${place}`;
}

/** A tile, then each neighbour by its direction. */
export function neighbourhood(tile: number, board: Faces): string {
  const [row, column] = placeOf(tile, board.columns);
  const around = blockAround(tile, board).filter((other) => other !== tile);
  const parts = around.map((other) => {
    const [r, c] = placeOf(other, board.columns);
    return `${DIRECTIONS[r - row + 1]?.[c - column + 1]}: ${faceName(board.faces[other])}.`;
  });
  return `${faceName(board.faces[tile])} at ${placeName(tile, board.columns)}. ${parts.join(" ")}`;
}
