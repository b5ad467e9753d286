/** The page's side of the game in play. `main` makes one, and passes it to whatever needs it. */

import type { Arguments, PageVerb } from "../../contract/api.ts";
import type { Answer, Result, Shared, Verdict, View } from "../../contract/types.ts";
import { call } from "../../engine/client.ts";
import { Store } from "../../lib/store.ts";
import { explain, notify } from "../messages.ts";
import { keep, liveGame, noteLive } from "./notes.ts";
import { merged, type PlayState, pausedAt, playedAt, seated } from "./state.ts";

export type PlayVerb = Extract<PageVerb, `play.${string}`>;

/** What is known about a finished game. Each part arrives when it can, and none holds up another. */
export interface Ending {
  id: string;
  result?: Result;
  verdict?: Verdict;
  challenge?: Shared | null;
  /** Whether it is known what can be done next, so that links need not move once they show. */
  settled?: boolean;
}

export class Play {
  readonly state: Store<PlayState>;
  readonly ending = new Store<Ending>({ id: "" });
  /** When the board was covered, until the engine has heard of it. */
  pausing: number | null = null;
  #queue = Promise.resolve();
  #queued = 0;

  constructor(state: PlayState) {
    this.state = new Store(state);
  }

  get view(): View {
    return this.state.value.view;
  }

  /** Whether the clock is running. */
  get running(): boolean {
    return this.view.status === "playing" && !this.view.paused;
  }

  get busy(): boolean {
    return this.#queued > 0;
  }

  /** Runs what the player asks of the game strictly in order, however slow the engine is to load. */
  inTurn(task: () => Promise<unknown>, failing = "That did not work"): Promise<void> {
    this.#queued += 1;
    this.#queue = this.#queue
      .then(task)
      .catch(explain(failing))
      .then(() => void this.#queued--);
    return this.#queue;
  }

  /** Asks the referee, and shows its answer. */
  async act<Verb extends PlayVerb>(verb: Verb, args: Arguments<Verb>): Promise<Answer> {
    const answer: Answer = await call(verb, args, "deal");
    this.show(answer);
    return answer;
  }

  /** What must outlast a reload is kept before the player sees it. */
  show({ view: answered, keep: kept, notice }: Answer): void {
    if (kept) keep(kept);
    const { view: last, waiting, picks: lastPicks } = this.state.value;
    const view = this.pausing === null ? answered : pausedAt(answered, this.pausing);
    const picks = kept?.picks ?? lastPicks;
    if (view.id === last.id && !(view.elsewhere && view.changed === null)) {
      this.state.update({ view: merged(last, view), picks });
      if (view.start !== null && last.start === null) {
        this.state.update({ spotlight: { tiles: [view.start] } });
      }
    } else {
      this.state.set({
        ...seated(view, liveGame(view.id), picks),
        // What the player did on the stand-in board holds for the real one.
        ...(last.id === "" && { waiting }),
        ...(last.id === "" && view.status === "ready" && { mode: this.state.value.mode }),
        spotlight: { tiles: view.focus === null ? [] : [view.focus] },
      });
    }
    if (kept) this.noteLive();
    if (notice) notify(notice);
  }

  /** Notes the clock and the switch, so that they survive a reload. */
  noteLive(): void {
    const { view, mode } = this.state.value;
    if (!view.id || view.elsewhere) return;
    const played = playedAt(view.clock, performance.now());
    noteLive({ id: view.id, playing: view.status === "playing", played, mode });
  }

  focusBoard(): void {
    const { focus } = this.view;
    this.state.update({ spotlight: { tiles: focus === null ? [] : [focus], focus: true } });
  }
}
