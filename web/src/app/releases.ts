/**
 * The offline cache, and how a tab moves to a new release.
 *
 * It moves by reloading, which loses no game. A tab that has all its parts can take its time, and
 * waits until it is hidden or changes screen. One that lacks a part may never get it, as the new
 * release has other file names, so it moves as soon as it is not busy.
 */

import { engine, missedParts } from "../engine/client.ts";
import { tr, translation } from "../lib/language.ts";
import { dialog } from "../state/dialog.ts";
import { busyFiles } from "../state/files.ts";
import { currentNotice, notify } from "../state/messages.ts";
import type { Play } from "../state/play/play.ts";
import { route } from "../state/route.ts";
import { loadedLanguage, settings } from "../state/settings.ts";
import { recall, remember } from "../state/storage.ts";

/** A release can take over at any moment. `whole` says whether this tab has all its parts. */
export function followReleases(play: Play, whole: () => boolean): void {
  const workers = navigator.serviceWorker;
  let cache = workers?.controller?.scriptURL;
  let outdated = false;

  const reload = () => {
    if (outdated && busyFiles.value === 0) location.reload();
  };
  const reloadIfLacking = async () => {
    await play.inTurn(async () => {});
    await busyFiles.when((count) => count === 0);
    if (!outdated || whole()) return;
    // By now, whatever failed for want of a part has said so.
    setTimeout(() => {
      remember("sessionStorage", "updated", currentNotice() ? {} : null);
      reload();
    });
  };
  const look = async () => {
    outdated ||= await isReplaced().catch(() => false);
    if (outdated) reloadIfLacking();
  };

  workers?.addEventListener("controllerchange", () => {
    // Another address is only another language.
    outdated ||= cache === workers.controller?.scriptURL;
    cache = workers.controller?.scriptURL;
    look();
  });
  // A language that was chosen in another tab, or came with a backup, takes a reload too.
  settings.subscribe(({ language }) => {
    if (language === loadedLanguage) return;
    outdated = true;
    if (document.hidden) reload();
  });
  missedParts.subscribe(look);
  engine.subscribe((state) => state === "failed" && look());
  route.subscribe(({ name }) => name !== "" && reload());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && route.value.name === "" && !dialog.value) reload();
    if (document.hidden) return;
    if (workers?.controller) workers.ready.then((ready) => ready.update()).catch(() => {});
    else look();
  });

  if ("version" in recall("sessionStorage", "updated")) {
    remember("sessionStorage", "updated", null);
    notify({ title: tr("Surefoot has been updated"), text: tr("Please try that again.") });
  }
}

export async function cacheForOffline(): Promise<void> {
  const address = translation ? `sw.js?language=${translation.code}` : "sw.js";
  await navigator.serviceWorker?.register(address);
}

/** Whether a reload would bring another page. Plain HTTP has no offline cache to say so. */
async function isReplaced(): Promise<boolean> {
  const response = await fetch("./", { cache: "no-cache" });
  const served = new DOMParser().parseFromString(await response.text(), "text/html");
  const [theirs, ours] = [served, document].map((page) => [
    page.querySelector("meta[name=surefoot-totals]")?.getAttribute("content"),
    page.querySelector("script[type=module]")?.getAttribute("src"),
  ]);
  return theirs?.[0] !== undefined && String(theirs) !== String(ours);
}
