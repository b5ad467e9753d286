/** Files coming in, by picker, drop or paste, and going out. */

import type { Download, Position } from "../contract/types.ts";
import { ask } from "../engine/client.ts";
import { counted } from "../lib/format.ts";
import { fromHex } from "../lib/hex.ts";
import { Store } from "../lib/store.ts";
import { dialog } from "./dialog.ts";
import { explain, notice, notify } from "./messages.ts";
import { replace } from "./play/games.ts";
import { go } from "./route.ts";
import { adoptSettings } from "./settings.ts";

/** A position that was read from a file, for the analysis board to take up. */
export const openedPosition = new Store<Position | null>(null);

/** Counts the imports, so that Stats can follow them. */
export const imports = new Store(0);

export function pickFile(use: (file: File) => void = openFile): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

export function openFile(file: File): void {
  read(file).catch(explain(file.name ? "That file cannot be opened" : "That text cannot be read"));
}

export function openText(text: string): void {
  openFile(new File([text], ""));
}

export async function importBackup(file: File): Promise<void> {
  try {
    const { added, of, settings } = await ask((api) => api.importAll(file), "backup");
    adoptSettings(settings);
    imports.set(imports.value + 1);
    const known = of - added ? ` You already had ${of - added} of those in the file.` : "";
    notify({ title: "Imported", text: `${counted(added, "game")} added.${known}` });
  } catch (error) {
    explain("Nothing was imported")(error);
  }
}

/** Takes whatever is dropped on the page, or pasted outside a field. */
export function acceptFiles(): void {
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

export function save(file: Download | { name: string; blob: Blob }): void {
  const part = "blob" in file ? file.blob : "hex" in file ? fromHex(file.hex) : file.text;
  const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function read(file: File): Promise<void> {
  notice.set(null);
  dialog.set(null);
  const found = await ask((api) => api.open(file), "file");
  if (found.kind === "board") await replace({ file: true });
  else if (found.kind === "replay") go(`review=${found.id}`);
  else if (found.kind === "position") {
    openedPosition.set(found);
    go("analyse");
  } else {
    go("stats");
    await importBackup(file);
  }
}
