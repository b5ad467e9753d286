/** Screens live in the fragment, which is never sent: `#stats`, `#review=ID`. None is the game. */

import { useState } from "preact/hooks";
import { guide, tr, trIn } from "../lib/language.ts";
import { Store } from "../lib/store.ts";
import { historyState, recall, remember } from "./storage.ts";

export interface Route {
  name: string;
  value: string;
}

const SCREENS = ["review", "try", "stats", "learn", "lesson", "drill", "analyse", "open"];
const LINKS = ["level", "board", "daily", "play", "new"];

/** Addresses that a screen had in an earlier release. */
const FORMERLY: Record<string, string> = { replays: "open" };

/** Where the header and the menu lead: an address, a name and a description. */
export const PLACES: [string, string, string][] = [
  // Translators: these five names share one line of the header.
  ["#daily", tr("Daily"), tr("Today’s board, for everyone")],
  ["#learn", tr("Learn"), tr("Your next step, and practice")],
  ["#stats", tr("Stats"), tr("Your times, games and data")],
  [`${guide}index.html`, tr("Guide"), tr("Rules, patterns and habits")],
  ["#open", trIn("screen for files", "Open"), tr("A replay, a board or a position")],
];

/** A new object for each visit to a screen, even at the address of the last visit. */
export const route = new Store<Route>({ name: "", value: "" });

/** The address changes before `hashchange` says so. This is the one that the page knows of. */
let knownAddress = "";

/** The screens that led here, each as it was left, and last this one. To go back shortens it. */
const trail = keptTrail();

/** It outlasts a reload. */
function keptTrail(): Route[] {
  const { fragments } = recall("sessionStorage", "trail");
  return Array.isArray(fragments) ? fragments.map((each) => routeIn(String(each))) : [];
}

/** The screen before this one. */
export function cameFrom(): Route {
  return trail.at(-2) ?? { name: "", value: "" };
}

export function fragmentOf({ name, value }: Route): string {
  return value ? `${name}=${value}` : name;
}

function routeIn(fragment: string): Route {
  const [first = "", ...rest] = fragment.split("=");
  const name = first.toLowerCase();
  return {
    name: Object.hasOwn(FORMERLY, name) ? `${FORMERLY[name]}` : name,
    value: rest.join("="),
  };
}

function extendTrail(next: Route): void {
  const visited = trail.findIndex(({ name }) => name === next.name);
  trail.splice(visited < 0 ? trail.length : visited, trail.length, next);
  remember("sessionStorage", "trail", { fragments: trail.map(fragmentOf) });
}

/** Follows the address. A link to a game is used once and removed, so that a reload resumes. */
export function readAddress(): Route | null {
  const read = routeIn(location.hash.slice(1));
  const isScreen = SCREENS.includes(read.name);
  replaceAddress(isScreen ? location.href : gameAddress());
  const next = isScreen ? read : { name: "", value: "" };
  extendTrail(next);
  route.set(next);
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

function replaceAddress(address: string): void {
  history.replaceState(historyState(), "", address);
  knownAddress = location.href;
}

/**
 * Gives a screen a function that notes its place, as the fragment's value, for a reload or Back to
 * return to. It does nothing once the player has left, as that would take them back.
 */
export function useBookmark(): (value: string) => void {
  const [visit] = useState(route.value);
  return (value) => {
    if (route.value !== visit || location.href !== knownAddress) return;
    const place = { name: visit.name, value };
    replaceAddress(`#${fragmentOf(place)}`);
    extendTrail(place);
  };
}
