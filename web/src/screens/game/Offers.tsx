/** What else there is to do, before a game's first tile. */

import type { Offer } from "../../contract/types.ts";
import { call } from "../../engine/client.ts";
import { tr } from "../../lib/language.ts";
import { useStore } from "../../lib/store.ts";
import { catalogue } from "../../state/catalogue.ts";
import { day } from "../../state/day.ts";
import { importBackup, pickFile } from "../../state/files.ts";
import { hasPlayed } from "../../state/play/tabState.ts";
import { settings } from "../../state/settings.ts";
import { useAnswer, useCancelling } from "../../ui/hooks.ts";
import { Row } from "../../ui/Panel.tsx";
import { Sentences } from "../../ui/Sentences.tsx";

const INSTALLED = matchMedia("(display-mode: standalone)").matches;

/** `gameId` is empty until the engine has started. They all come at once, so that none moves. */
export function Offers({ gameId }: { gameId: string }) {
  const { offerLesson: lesson } = useStore(settings);
  const today = useStore(day);
  // A first visit asks the engine nothing, which leaves the network to the first move.
  const isNewcomer = lesson && !hasPlayed();
  const offers = useAnswer(
    () =>
      isNewcomer || !gameId
        ? undefined
        : call("offers.before_a_game", { today, lesson }, "offers").catch(() => []),
    [lesson, today, !gameId],
  );
  useCancelling(["offers"]);
  return (
    <div class="offers">
      {isNewcomer ? <Welcome /> : offers?.[0] && <div class="card">{offers.map(offerRow)}</div>}
    </div>
  );
}

/** On iOS an installed app has storage of its own, so it starts without the browser's games. */
function Welcome() {
  return (
    <div class="card">
      {INSTALLED ? (
        <Row
          icon="bulb"
          title={tr("Import")}
          text={tr("Played in the browser? Export your games from Stats there.")}
          onClick={() => pickFile(importBackup)}
        />
      ) : (
        <div class="about">
          <h2>{tr("Minesweeper that teaches you")}</h2>
          <p>
            {tr(
              "Open every tile without a mine. If you are stuck or lose, Surefoot shows you why.",
            )}
          </p>
        </div>
      )}
      {offerRow(catalogue.lesson)}
    </div>
  );
}

function offerRow({ kind, title, text, fragment }: Offer) {
  const icon = kind === "play" ? "play" : "bulb";
  return (
    <Row
      key={fragment}
      {...{ icon, title }}
      text={<Sentences text={text} />}
      href={`#${fragment}`}
    />
  );
}
