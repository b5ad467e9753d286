/**
 * What the page keeps beside the database. A closing page cannot wait for that, and it may be
 * failing, so these go to key-value storage, which is written at once.
 */

import catalogue from "virtual:catalogue";
import type { Mode } from "../../contract/gestures.ts";
import type { Keep, Notes, Sketch } from "../../contract/types.ts";
import { settings } from "../settings.ts";
import { namesFrom, recall, remember } from "../storage.ts";

/** What changes between a game's moves: its clock, and the Dig / Flag switch. */
export interface Live {
  id: string;
  playing: boolean;
  played: number;
  mode: Mode;
}

const LIVE_KEPT = 8;
const HELD = "held.";

export function notes(): Notes {
  const held = namesFrom(HELD).map((name) => [
    name.slice(HELD.length),
    recall("localStorage", name).row ?? null,
  ]);
  return {
    picks: settings.value.picks,
    clocks: Object.fromEntries(liveGames().map(({ id, played }) => [id, played])),
    held: Object.fromEntries(held),
  };
}

export function keep({ tab, sketch, hold }: Keep): void {
  for (const [name, row] of Object.entries(hold)) {
    remember("localStorage", HELD + name, row && { row });
  }
  remember("sessionStorage", "game", { ...tab, sketch });
  remember("localStorage", "last", { ...tab, sketch });
}

/** What this tab kept before it reloaded. A new tab inherits what the last one in use kept. */
export function tabNote(): { note: Record<string, unknown>; inherited: boolean; sketch: Sketch } {
  const own = recall("sessionStorage", "game");
  const inherited = !("version" in own);
  const { sketch, ...note } = inherited ? recall("localStorage", "last") : own;
  return { note, inherited, sketch: isSketch(sketch) ? sketch : catalogue.sketch };
}

export function liveGame(id: unknown): Live | undefined {
  return liveGames().find((game) => game.id === id);
}

export function noteLive(game: Live): void {
  const games = liveGames();
  // Another tab may have had this game's clock running for longer.
  const played = Math.max(game.played, games.find(({ id }) => id === game.id)?.played ?? 0);
  const others = games.filter(({ id, playing }) => id !== game.id && playing).slice(0, LIVE_KEPT);
  remember("localStorage", "live", { games: [{ ...game, played }, ...others] });
}

/** The latest first. */
function liveGames(): Live[] {
  const { games } = recall("localStorage", "live");
  return Array.isArray(games) ? games.filter((game) => Number.isSafeInteger(game?.played)) : [];
}

function isSketch(sketch: unknown): sketch is Sketch {
  const { rows, columns, title }: Record<string, unknown> = { ...(sketch as object) };
  const drawable = [rows, columns].every((side) => /^([1-9]\d?|100)$/.test(JSON.stringify(side)));
  return drawable && typeof title === "string";
}
