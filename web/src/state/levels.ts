/** How levels are shown. What a level is, and whether one can be played, is the engine's to say. */

import table from "virtual:levels";
import { settings } from "./settings.ts";

export type Family = "pocket" | "wide" | "classic";

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export const LEVELS = table.map((level) => ({
  ...level,
  family: level.name.split("-")[0] as Family,
  title: level.name.split("-").map(capitalised).join(" "),
}));

export type NamedLevel = (typeof LEVELS)[number];

/** The key that a name stands for, as its family's switch is set. */
export function keyOf(level: NamedLevel): string {
  return settings.value[`${level.family}NoGuess`] ? level.noGuess : level.plain;
}

/** The level with this key. Of two names for one game, the one that the player picked. */
export function named(key: string): NamedLevel | undefined {
  const matches = LEVELS.filter(({ plain, noGuess }) => key === plain || key === noGuess);
  return matches.find(({ name }) => name === settings.value.levelName) ?? matches[0];
}

export function partsOf(key: string): {
  rows: number;
  columns: number;
  mines: number;
  deal: string;
} {
  const [rows, columns, mines, deal = ""] = key.split(/[x-]/);
  return { rows: Number(rows), columns: Number(columns), mines: Number(mines), deal };
}

export function levelName(key: string): string {
  const { rows, columns, mines } = partsOf(key);
  return named(key)?.title ?? `${rows}×${columns} / ${mines}`;
}

/** The kind of deal, where the name does not tell it. */
export function dealName(key: string): string | null {
  const { deal } = partsOf(key);
  return deal === "noguess" ? "no guess" : deal === "opening" && !named(key) ? deal : null;
}

export function levelTitle(key: string): string {
  return [levelName(key), dealName(key)].filter(Boolean).join(" · ");
}
