/** Takes each file that is picked, dropped or pasted to the screen that shows its kind. */

import { ask } from "../engine/client.ts";
import { now } from "../engine/now.ts";
import { dialog } from "../state/dialog.ts";
import {
  atWork,
  importBackup,
  incoming,
  openedPosition,
  openFile,
  openText,
} from "../state/files.ts";
import { explain, notice } from "../state/messages.ts";
import { replace } from "../state/play/games.ts";
import type { Play } from "../state/play/play.ts";
import { go } from "../state/route.ts";

export function acceptFiles(play: Play): void {
  incoming.subscribe((file) => {
    const failing = file?.name ? "That file cannot be opened" : "That text cannot be read";
    if (file) atWork(() => read(play, file)).catch(explain(failing));
  });
  const take = (event: Event, data: DataTransfer | null) => {
    if (!data || (event.target as Element).matches?.("input[type=number], textarea")) return;
    event.preventDefault();
    const text = data.getData("text/plain");
    if (data.files[0]) openFile(data.files[0]);
    else if (text.trim()) openText(text);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

async function read(play: Play, file: File): Promise<void> {
  notice.set(null);
  dialog.set(null);
  const found = await ask((api) => api.open(file, now()), "file");
  if (found.kind === "replay") go(`review=${found.id}`);
  else if (found.kind === "position") {
    openedPosition.set(found.position);
    go("analyse");
  } else if (found.kind === "board") await replace(play, { kind: "file" });
  else {
    go("stats");
    await importBackup(file);
  }
}
