/** The guide is another page, so going there would drop what only this tab's history entry keeps. */

import { isStorageRefused } from "../state/storage.ts";

/** It then opens in a new tab, whose links to the game lead back to this one. */
export function protectUnsavedFromGuide(): void {
  const onClick = ({ target }: Event) => {
    const link = (target as Element).closest?.<HTMLAnchorElement>("a[href^='guide/']");
    if (link && isStorageRefused()) Object.assign(link, { target: "_blank", rel: "opener" });
  };
  addEventListener("click", onClick, true);
}
