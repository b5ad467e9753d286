/**
 * What changes between moves: each recent game's clock and Dig / Flag switch. A closing page
 * cannot wait for a database, so these go to local storage, which is written at once.
 */

import type { Played } from "../../worker/table.ts";
import { recall, remember } from "../storage.ts";

export type Mode = "dig" | "flag";

export interface Live {
  id: string;
  level: string;
  playing: boolean;
  played: number;
  mode: Mode;
}

const KEPT = 8;

/** The latest first. */
export function liveGames(): Live[] {
  const { games } = recall("localStorage", "live");
  return Array.isArray(games) ? games.filter((game) => Number.isInteger(game?.played)) : [];
}

export function playedTimes(): Played {
  return Object.fromEntries(liveGames().map(({ id, played }) => [id, played]));
}

/** The id of the game that this tab was showing before it reloaded. */
export function tabGame(): string | null {
  const { id } = recall("sessionStorage", "game");
  return typeof id === "string" ? id : null;
}

export function noteLive(game: Live): void {
  const games = liveGames();
  // Another tab may have had this game's clock running for longer.
  const played = Math.max(game.played, games.find(({ id }) => id === game.id)?.played ?? 0);
  const others = games.filter(({ id, playing }) => id !== game.id && playing).slice(0, KEPT);
  remember("localStorage", "live", { games: [{ ...game, played }, ...others] });
  remember("sessionStorage", "game", { id: game.id });
}
