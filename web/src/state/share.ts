/** Sharing a result, and the texts that are shared. None of them spoils a board. */

import { isKind } from "../contract/errors.ts";
import type { View } from "../contract/types.ts";
import { counted, timeText } from "../lib/format.ts";
import { dialog } from "./dialog.ts";
import { levelTitle } from "./levels.ts";
import { notify } from "./messages.ts";
import { finalTime } from "./play/result.ts";

export function shareResult(view: View, streak = 0): void {
  const time = timeText(finalTime(view));
  const penalty = view.clock.penalty ? ` (with ${view.clock.penalty / 1000} s for hints)` : "";
  if (view.day) {
    const outcome = view.status === "won" ? `cleared in ${time}${penalty}` : "a mine got me";
    const run = streak > 1 ? ` ${counted(streak, "day")} in a row.` : "";
    share(`Surefoot daily ${view.day}: ${outcome}.${run}`, publicLink("daily"));
  } else {
    const unranked = view.ranked ? "" : ", not ranked";
    const text = `I cleared ${levelTitle(view.level)} in ${time}${penalty} on Surefoot${unranked}.`;
    share(text, publicLink(`level=${view.level}`));
  }
}

/** A challenge is nothing without its link, so on loopback it goes with advice instead. */
export function shareChallenge(board: string, time: number | null): void {
  const dare =
    time === null
      ? "Can you clear this board?"
      : `Can you beat my ${timeText(time)} on this board?`;
  const link = publicLink(`board=${board}`);
  share(link ? dare : `${dare} Paste this into Surefoot:`, link ?? `#board=${board}`);
}

/** A link to this site, unless it would point at the reader's own machine. */
function publicLink(fragment: string): string | null {
  const loopback = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(
    location.hostname,
  );
  return loopback ? null : `${location.origin}${location.pathname}#${fragment}`;
}

/** The system's share sheet, else the clipboard, else the text to copy: plain HTTP has neither. */
async function share(words: string, link: string | null): Promise<void> {
  const text = link ? `${words} ${link}` : words;
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (isKind(error, "AbortError")) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify({ title: "Copied", text: "Paste it into a message." });
  } catch {
    dialog.set({ name: "copy", text });
  }
}
