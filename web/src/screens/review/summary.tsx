/** The cards about the whole game under review. */

import { save } from "../../app/files.ts";
import { clockText } from "../../app/format.ts";
import { useAnswer } from "../../app/hooks.ts";
import { explain } from "../../app/messages.ts";
import { ask } from "../../engine/client.ts";
import type { Review } from "../../engine/types.ts";
import { Card } from "../../panels/cards.tsx";
import { Button } from "../../panels/controls.tsx";
import { replace } from "../../play/games.ts";
import { shareChallenge } from "../../play/share.ts";
import { Figures } from "../Figures.tsx";

export function FiguresCard({ review: { figures } }: { review: Review }) {
  return (
    <div class="card">
      <Figures figures={figures} />
      <details>
        <summary>What these mean</summary>
        {figures.map(({ name, about }) => (
          <p key={name}>
            <strong>{name}:</strong> {about}
          </p>
        ))}
      </details>
    </div>
  );
}

interface MomentsProps {
  review: Review;
  move: number;
  onMove: (move: number) => void;
}

export function Moments({ review: { moments, times, missed }, move, onMove }: MomentsProps) {
  if (moments.length === 0) return null;
  return (
    <Card title="Moments">
      <div class="moments">
        {moments.map((moment) => (
          <button
            key={moment}
            type="button"
            data-tone={moment.tone}
            aria-current={moment.move === move}
            onClick={() => onMove(moment.move)}
          >
            {clockText(times[moment.move] ?? 0)} · {moment.text}
          </button>
        ))}
      </div>
      {missed.length > 0 && (
        <div class="links">
          <a href="#learn">Practise what you missed</a>
        </div>
      )}
    </Card>
  );
}

const FORMATS = [
  ["record", "Record"],
  ["rawvf", "RAWVF"],
  ["mbf", "MBF"],
] as const;

export function Downloads({ id, review }: { id: string; review: Review }) {
  // Made ahead, as a browser lets a page share only straight after a tap.
  const link = useAnswer(() => ask((api) => api.challengeLink(id)).catch(() => null), []);
  return (
    <Card title="This game">
      <div class="links">
        <Button kind="link" onClick={() => replace({ retry: id })}>
          Retry
        </Button>
        {link && (
          <Button
            kind="link"
            onClick={() => shareChallenge(link, review.result === "won" ? review.time : null)}
          >
            Challenge a friend
          </Button>
        )}
      </div>
      <div class="links">
        <small>Download</small>
        {FORMATS.map(([format, name]) => (
          <Button
            key={format}
            kind="link"
            onClick={() =>
              ask((api) => api.download(id, format)).then(save, explain("Nothing was downloaded"))
            }
          >
            {name}
          </Button>
        ))}
      </div>
    </Card>
  );
}
