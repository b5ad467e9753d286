/** Files coming in, by picker, drop or paste, and going out. */

import type { BinaryFile, TextFile, Typed } from "../contract/types.ts";
import { ask } from "../engine/client.ts";
import { counted } from "../lib/format.ts";
import { fromHex } from "../lib/hex.ts";
import { Store } from "../lib/store.ts";
import { dialog } from "./dialog.ts";
import { explain, notify } from "./messages.ts";
import { go } from "./route.ts";
import { adoptSettings } from "./settings.ts";

/** The last file or text that the player asked to open. The app takes it from there. */
export const incoming = new Store<File | null>(null);

export type Brought = File | FileSystemDirectoryEntry;

/** Many files, or folders, for the Replays screen to take up. */
export const brought = new Store<Brought[] | null>(null);

/** A position that was read from a file, for the analysis board to take up. */
export const openedPosition = new Store<Typed | null>(null);

/** Counts the imports, so that screens can follow them. */
export const imports = new Store(0);

/** How many files are being picked, read or written. A reload would cut them off. */
export const filesAtWork = new Store(0);

export async function atWork<T>(work: () => Promise<T>): Promise<T> {
  filesAtWork.set(filesAtWork.value + 1);
  try {
    return await work();
  } finally {
    filesAtWork.set(filesAtWork.value - 1);
  }
}

export function openFile(file: File): void {
  incoming.set(file);
}

export function openText(text: string): void {
  openFile(new File([text], ""));
}

/** One file opens at once. More, or a folder, go to the screen that lists them. */
export function openAll(items: Brought[]): void {
  const [first] = items;
  if (first instanceof File && items.length === 1) openFile(first);
  else {
    brought.set(items);
    dialog.set(null);
    go("replays");
  }
}

export function pickFile(use: (file: File) => void = openFile): void {
  pickFiles("file", ([file]) => file && use(file));
}

/** The input stays in the document, as iOS collects a detached one while its picker is open. */
export function pickFiles(what: "file" | "files" | "folder", use: (files: File[]) => void): void {
  document.querySelector("body > input[type=file]")?.dispatchEvent(new Event("cancel"));
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    hidden: true,
    multiple: what === "files",
    webkitdirectory: what === "folder",
  });
  document.body.append(input);
  atWork(async () => {
    await new Promise((done) => {
      input.onchange = input.oncancel = done;
      input.click();
    });
    if (input.files?.length) use([...input.files]);
    input.remove();
  });
}

export function importBackup(file: File): Promise<void> {
  return atWork(async () => {
    const { added, of, settings } = await ask((api) => api.importAll(file), "backup");
    adoptSettings(settings);
    imports.set(imports.value + 1);
    const known = of - added ? ` You already had ${of - added} of those in the file.` : "";
    notify({ title: "Imported", text: `${counted(added, "game")} added.${known}` });
  }).catch(explain("Nothing was imported"));
}

export function save(file: TextFile | BinaryFile | { name: string; blob: Blob }): void {
  const part = "blob" in file ? file.blob : "hex" in file ? fromHex(file.hex) : file.text;
  const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
