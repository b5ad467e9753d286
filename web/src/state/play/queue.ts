import { explain } from "../messages.ts";

let last: Promise<void> = Promise.resolve();

/** Runs what the player asks of the game strictly in order, however slow the engine is to load. */
export function inTurn(task: () => Promise<void>, failing = "That did not work"): Promise<void> {
  last = last.then(task).catch(explain(failing));
  return last;
}
