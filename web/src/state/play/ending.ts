/** Gathers what there is to say of a finished game. */

import type { Win } from "../../contract/types.ts";
import { call, cancel } from "../../engine/client.ts";
import { now } from "../../engine/now.ts";
import { timeText, today } from "../../lib/format.ts";
import { announce } from "../messages.ts";
import { route } from "../route.ts";
import { changeSettings, settings } from "../settings.ts";
import { plain } from "../text.ts";
import { reportWin, SITE } from "../totals.ts";
import type { Ending, Play } from "./play.ts";
import { isFinished } from "./state.ts";

/** How long a screen reader's summing up waits for the rest of the result. */
const SUMMING_UP_WAIT = 1000;

/** Keeps `play.ending` in step with the game on the table, with storage and with the date. */
export function followEndings(play: Play): void {
  let described = "";
  play.state.subscribe(({ view }) => {
    const id = isFinished(view) && !view.trial ? view.id : "";
    const circumstances = [id, view.unsaved, view.offerToday].join();
    if (circumstances === described) return;
    described = circumstances;
    if (id === play.ending.value.id) return void (id && readResult(play, id));
    play.ending.set({ id });
    if (!id) return cancel("verdict");
    const challenge = add(play, id, "challenge", call("files.challenge", { id }));
    const settled = Promise.all([readResult(play, id), challenge]).then(() => true);
    add(play, id, "settled", settled);
    add(play, id, "verdict", call("review.verdict", { id }, "verdict"));
  });
}

/** For the tab that made the last move, which alone is given a win to report. */
export async function celebrate(play: Play, win: Win | undefined): Promise<void> {
  const { id, status, clock, trial } = play.view;
  const won = status === "won";
  const said = won
    ? `You won in ${timeText(clock.played + clock.penalty)}.`
    : "You hit a mine and lost.";
  announce(said);
  if (trial) return;
  if (won && settings.value.offerLesson) changeSettings({ offerLesson: false });

  const late = new Promise((resolve) => setTimeout(resolve, SUMMING_UP_WAIT));
  const comparing = win && compare(play, id, win).catch(() => {});
  await Promise.race([
    Promise.all([comparing, play.ending.when(({ verdict }) => !!verdict)]),
    late,
  ]);
  const { result, verdict } = play.ending.value;
  if (play.view.id !== id || route.value.name) return;
  const headlines = [result?.newBest, result?.comparison, !won && verdict?.title];
  const sentences = headlines.flatMap((headline) => (headline ? `${headline}.` : []));
  announce(
    [said, ...sentences, ...(result?.remarks ?? []), plain(verdict?.text ?? "")].join(" ").trim(),
  );
}

/** A win is noted as counted while it is on its way, as a reload may cut off the answer. */
async function compare(play: Play, id: string, win: Win): Promise<void> {
  const note = (site: string, counts: object | null) =>
    play.inTurn(async () => {
      // Without the rest of the engine there is no comparison, and nothing to say of that.
      await call("history.counted", { id, site, counts }).catch(() => {});
      await play.act("play.settle", { now: now() });
    });
  const sending = reportWin(win);
  if (!sending) return;
  note(SITE, null);
  const counts = await sending;
  await note(counts ? SITE : "", counts);
  await readResult(play, id);
}

function readResult(play: Play, id: string): Promise<void> {
  return add(play, id, "result", call("history.result", { id, today: today() }));
}

/** A part that cannot be had is left out: the game's result is on the board already. */
async function add<Part extends keyof Ending>(
  play: Play,
  id: string,
  part: Part,
  coming: Promise<Ending[Part]>,
): Promise<void> {
  const value = await coming.catch(() => undefined);
  if (value !== undefined && play.ending.value.id === id) play.ending.update({ [part]: value });
}
