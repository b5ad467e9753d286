/** Screens live in the fragment, which is never sent: `#stats`, `#review=ID`. None is the game. */

import { Store } from "../lib/store.ts";
import { historyState } from "./storage.ts";

export interface Route {
  name: string;
  value: string;
}

const SCREENS = ["review", "try", "stats", "learn", "lesson", "drill", "analyse", "replays"];
const LINKS = ["level", "board", "daily", "play"];

/** Where the header and the menu lead: an address, a name and a description. */
export const PLACES = [
  ["#daily", "Daily", "Today’s board, for everyone"],
  ["#learn", "Learn", "Your next step, and practice"],
  ["#stats", "Stats", "Your times, games and data"],
  ["guide/index.html", "Guide", "Rules, patterns and habits"],
  ["#analyse", "Analyse", "Solve any position"],
];

export const route = new Store<Route>({ name: "", value: "" });

let previous = "";

/** The name of the screen before this one. */
export function cameFrom(): string {
  return previous;
}

/** Follows the address. A link to a game is used once and removed, so that a reload resumes. */
export function readAddress(): Route | null {
  const [name = "", ...rest] = location.hash.slice(1).split("=");
  const read = { name: name.toLowerCase(), value: rest.join("=") };
  const isScreen = SCREENS.includes(read.name);
  history.replaceState(historyState(), "", isScreen ? null : gameAddress());
  if (read.name !== route.value.name) previous = route.value.name;
  route.set(isScreen ? read : { name: "", value: "" });
  return LINKS.includes(read.name) ? read : null;
}

/** Goes to a screen as a link would, or with no fragment to the game. */
export function go(fragment = ""): void {
  if (location.hash.slice(1) === fragment) return;
  history.pushState(null, "", fragment ? `#${fragment}` : gameAddress());
  readAddress();
}

export function showsGame({ name }: Route): boolean {
  return name === "" || name === "try";
}

export const GAME = "";

/** The name of the screen on show. A trial is on the game's. */
export function screenName(): string {
  return showsGame(route.value) ? GAME : route.value.name;
}

function gameAddress(): string {
  return location.pathname + location.search;
}

/** Notes a place within the current screen, for a reload or Back to return to. */
export function bookmark(fragment: string): void {
  history.replaceState(historyState(), "", `#${fragment}`);
}
