import { render } from "preact";
import { App } from "./app/App.tsx";
import { goOffline } from "./app/offline.ts";
import { freeKey } from "./board/keys.ts";
import { ask, engine } from "./engine/client.ts";
import { dialog } from "./state/dialog.ts";
import { acceptFiles } from "./state/files.ts";
import { announce, notice } from "./state/messages.ts";
import { follow, followTrial, start } from "./state/play/games.ts";
import { watchOver } from "./state/play/moves.ts";
import { play } from "./state/play/state.ts";
import { readAddress, route } from "./state/route.ts";
import { askToKeep } from "./state/storage.ts";
import "./styles/index.css";

/** How long the first move has the network to itself, if the player does not make it. */
const QUIET = 3000;

start(readAddress());
followTrial(route.value);
render(<App />, document.getElementById("app") as HTMLElement);
watchOver();
acceptFiles();

route.subscribe((next) => {
  notice.set(null);
  dialog.set(null);
  followTrial(next);
});
addEventListener("hashchange", () => {
  const link = readAddress();
  if (link) follow(link);
});
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => document.body.toggleAttribute("data-keys", type === "keydown"),
    true,
  );
}
addEventListener("keydown", (event) => freeKey(event) === "?" && dialog.set({ name: "keys" }));

new Promise((settle) => {
  play.subscribe(({ view }) => view.id && view.status !== "ready" && settle(null));
  engine.subscribe((state) => {
    if (state === "ready") setTimeout(settle, QUIET);
    else announce("The game’s engine could not load. Check your connection and reload.");
  });
}).then(() => {
  ask((api) => api.warm()).catch(() => {});
  goOffline(() => !play.value.unsaved);
  askToKeep();
});
