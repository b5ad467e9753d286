/** Deals tricky and hard boards in the background, whenever the referee asks for one. */

import { isKind } from "../../contract/errors.ts";
import { call } from "../../engine/client.ts";
import { now } from "../../engine/now.ts";
import { explain, notify } from "../messages.ts";
import { route, showsGame } from "../route.ts";
import { replace } from "./games.ts";
import type { Play } from "./play.ts";

export function keepStocked(play: Play): void {
  let filling = false;
  let asked = "";
  const follow = async () => {
    const { id, dealing } = play.view;
    // After a failure or a Cancel it waits for another game, or for a tap on this one.
    const asking = [id, dealing, dealing === "now" && play.state.value.move?.tile].join();
    if (filling || !dealing || asking === asked) return;
    [filling, asked] = [true, asking];
    try {
      await call("stock.fill", { seed: now().seed }, "stock");
      asked = "";
      await play.inTurn(() => play.act("play.settle", { now: now() }));
    } catch (error) {
      const awaited = play.view.dealing === "now" && play.view.id === id;
      if (awaited && showsGame(route.value)) refuse(play, error);
    }
    filling = false;
    follow();
  };
  play.state.subscribe(follow);
}

/** Says why there is no board, and offers one with luck if none could be found. */
export function refuse(play: Play, error: unknown): void {
  if (isKind(error, "DealError")) {
    const action = { label: "Play a plain board", run: () => replace(play, { kind: "plain" }) };
    notify({ title: "No fair board was found", text: error.message, action });
  } else explain("That board cannot be dealt")(error);
}
