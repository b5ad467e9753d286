import { render } from "preact";
import { App } from "./app/App.tsx";
import { acceptFiles } from "./app/files.ts";
import { protectUnsavedFromGuide } from "./app/guide.ts";
import { followReleases } from "./app/releases.ts";
import { hasAllParts, workAhead } from "./app/workAhead.ts";
import { freeKey } from "./board/keys.ts";
import { engine } from "./engine/client.ts";
import { dialog } from "./state/dialog.ts";
import { announce } from "./state/messages.ts";
import { dealAhead } from "./state/play/dealAhead.ts";
import { follow, followTrial, startPlay } from "./state/play/games.ts";
import { followResults } from "./state/play/result.ts";
import { watchOver } from "./state/play/watch.ts";
import { readAddress, route } from "./state/route.ts";
import "./styles/index.css";
import { asSentence } from "./lib/format.ts";
import { language, tr } from "./lib/language.ts";

if (language !== "en") {
  document
    .querySelector("[rel=manifest]")
    ?.setAttribute("href", `${language}/manifest.webmanifest`);
}

const play = startPlay(readAddress());
followReleases(play, hasAllParts);
followResults(play);
dealAhead(play);
followTrial(play, route.value);
render(<App play={play} />, document.getElementById("app") as HTMLElement);
watchOver(play);
acceptFiles(play);
protectUnsavedFromGuide();

workAhead(play);
engine.subscribe((state) => {
  if (state === "failed") announce(asSentence(tr("The game’s engine could not load")));
});

route.subscribe((next) => {
  dialog.set(null);
  followTrial(play, next);
});
addEventListener("hashchange", () => {
  const link = readAddress();
  if (link) follow(play, link);
});
addEventListener("keydown", (event) => freeKey(event) === "?" && dialog.set({ name: "keys" }));
