/** The game as the page shows it: the engine's view, and what only the page knows. */

import catalogue from "virtual:catalogue";
import type { Mode, Spotlight } from "../../contract/gestures.ts";
import type {
  ClockFace,
  Explanation,
  OddsShown,
  Picks,
  Sketch,
  View,
} from "../../contract/types.ts";
import type { Live } from "./notes.ts";

export interface PlayState {
  /** Always with the faces of the whole board. Its id is empty until the engine has answered. */
  view: View;
  picks: Picks;
  mode: Mode;
  /** The last move made in this tab, with the tiles that it changed, or null if it ended the game. */
  move: { tile: number; changed: number[] | null } | null;
  /** The tile of a first tap that the engine has yet to answer. */
  waiting: number | null;
  hint: Explanation | null;
  showOdds: boolean;
  odds: OddsShown | null;
  spotlight: Spotlight | null;
}

/** The state of a game that has just been put on the table. */
export function seated(view: View, live?: Live, picks = catalogue.picks): PlayState {
  return {
    view,
    picks,
    mode: live?.mode === "flag" ? "flag" : "dig",
    move: null,
    waiting: null,
    hint: null,
    showOdds: false,
    odds: null,
    spotlight: null,
  };
}

/** A covered board, to show while the engine loads. */
export function standIn({ mines, ...sketch }: Sketch, live?: Live): View {
  const playing = !!live?.playing;
  return {
    ...sketch,
    id: "",
    introduction: null,
    offerToday: false,
    status: playing ? "playing" : "ready",
    paused: playing,
    elsewhere: false,
    trial: false,
    ranked: true,
    canUndo: false,
    unsaved: false,
    dealing: null,
    hinted: [],
    start: null,
    focus: null,
    minesLeft: mines,
    hintCost: 0,
    clock: { played: live?.playing ? live.played : 0, since: null, penalty: 0 },
    changed: null,
    faces: "H".repeat(sketch.rows * sketch.columns),
  };
}

export function isFinished({ status }: View): boolean {
  return status === "won" || status === "lost";
}

export function playedAt({ played, since }: ClockFace, at: number): number {
  return since === null ? played : played + Math.max(0, Math.round(at) - since);
}

/** A view as it will be once the engine has heard of a pause. */
export function pausedAt(view: View, at: number): View {
  if (view.status !== "playing") return view;
  const clock = { ...view.clock, played: playedAt(view.clock, at), since: null };
  return { ...view, paused: true, clock };
}

/** The next view, with its changed tiles laid over the last one's faces. */
export function merged(last: View, next: View): View {
  if (!next.changed) return next;
  if (next.changed.length === 0) return { ...next, faces: last.faces };
  const faces = [...last.faces];
  next.changed.forEach((tile, index) => {
    faces[tile] = next.faces.charAt(index);
  });
  return { ...next, faces: faces.join("") };
}
