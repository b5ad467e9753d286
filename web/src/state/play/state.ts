/** The game as the page shows it. */

import type { Spotlight } from "../../board/Board.tsx";
import type { Clock, Reason, View } from "../../contract/types.ts";
import { Store } from "../../lib/store.ts";
import { partsOf } from "../levels.ts";
import { FIRST_LEVEL } from "../settings.ts";
import { type Mode, noteLive } from "./live.ts";

export interface Play {
  /** Always with the faces of the whole board. Its id is empty until the engine has answered. */
  view: View;
  mode: Mode;
  paused: boolean;
  /** Another tab has played this game since this one did. */
  elsewhere: boolean;
  /** It was continued from a review, and is not stored. */
  trial: boolean;
  unsaved: boolean;
  canUndo: boolean;
  /** The tile of the last move, and that of a first tap which the engine has yet to answer. */
  from: number | null;
  waiting: number | null;
  hint: Reason | null;
  showOdds: boolean;
  odds: { percents: number[] | null; message?: string } | null;
  spotlight: Spotlight | null;
}

/** The state of a game that has just been put on the table. */
export function opening(view: View, mode: Mode): Play {
  return {
    view,
    mode,
    paused: view.status === "playing",
    elsewhere: false,
    trial: false,
    unsaved: false,
    canUndo: false,
    from: null,
    waiting: null,
    hint: null,
    showOdds: false,
    odds: null,
    spotlight: null,
  };
}

/** A covered board of a level's size, to show while the engine loads. Any key may come here. */
export function standIn(key: string, playing = false, played = 0): View {
  const level = /^([1-9]\d?|100)x([1-9]\d?|100)-\d{1,4}-[a-z]+$/.test(key) ? key : FIRST_LEVEL;
  const { rows, columns, mines } = partsOf(level);
  return {
    ...{ id: "", level, rows, columns, faces: "H".repeat(rows * columns), changed: null },
    ...{
      origin: "fresh",
      day: null,
      beat: null,
      start: null,
      last: null,
      ranked: true,
      hintCost: 0,
    },
    status: playing ? "playing" : "ready",
    minesLeft: mines,
    clock: { played, since: null, penalty: 0 },
  };
}

export const play = new Store<Play>(opening(standIn(FIRST_LEVEL), "dig"));

export function isFinished({ status }: View): boolean {
  return status === "won" || status === "lost";
}

export function playedAt({ played, since }: Clock, at: number): number {
  return since === null ? played : played + Math.max(0, Math.round(at) - since);
}

/** The next view, with its changed tiles laid over the last one's faces. */
export function merged(last: View, next: View): View {
  if (!next.changed) return next;
  const faces = [...last.faces];
  next.changed.forEach((tile, index) => {
    faces[tile] = next.faces.charAt(index);
  });
  return { ...next, faces: faces.join("") };
}

/** Notes the clock and the switch, so that they survive a reload. */
export function noteState(): void {
  const { view, mode, trial, elsewhere } = play.value;
  if (!view.id || trial || elsewhere) return;
  const played = playedAt(view.clock, performance.now());
  noteLive({ id: view.id, level: view.level, playing: view.status === "playing", played, mode });
}
