import type { ComponentChildren } from "preact";
import { timeParts } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { replace } from "../../state/play/games.ts";
import type { Play, ResultParts } from "../../state/play/play.ts";
import { go } from "../../state/route.ts";
import { shareChallenge, shareResult } from "../../state/share.ts";
import { plain } from "../../state/text.ts";
import { Card } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { TodayLink } from "./GameCards.tsx";
import "./result.css";

export function ResultCard({ play }: { play: Play }) {
  const { id, status, clock, offerToday } = useStore(play.state).view;
  const parts = useStore(play.result);
  const { details, verdict, ready } = parts;
  const { share, challenge } = details ?? {};
  const link = (name: string, act: () => void) => (
    <Button kind="link" onClick={act}>
      {name}
    </Button>
  );
  const links = (
    <div class={ready ? "links outcome" : "links outcome coming"}>
      {offerToday && <TodayLink play={play} />}
      {status === "lost" && link("Take it back", () => replace(play, { kind: "takeback" }))}
      {link("Review", () => go(verdict ? `review=${id}.${verdict.move}` : `review=${id}`))}
      {status === "won" && link("Retry", () => replace(play, { kind: "retry", id }))}
      {status === "lost" && share && link("Share", () => shareResult(share))}
      {challenge && link("Challenge a friend", () => shareChallenge(challenge))}
    </div>
  );
  if (status === "won") {
    const next = details?.stepUp;
    return (
      <Win time={clock.played + clock.penalty} {...parts}>
        {links}
        {next && ready && (
          <div class="step-up">
            {link(`Try ${next.title}`, () => replace(play, { kind: "level", text: next.level }))}
          </div>
        )}
      </Win>
    );
  }
  return (
    <Card
      title={verdict?.title ?? "You hit a mine"}
      text={[plain(verdict?.text ?? ""), ...(details?.remarks ?? [])].join(" ").trim()}
    >
      {links}
    </Card>
  );
}

interface WinProps extends ResultParts {
  time: number;
  children: ComponentChildren;
}

function Win({ time, details, verdict, comparison = details?.comparison, children }: WinProps) {
  const [figure, unit] = timeParts(time);
  const remarks = [comparison && `${comparison}.`, ...(details?.remarks ?? [])];
  const sentences = [...remarks, plain(verdict?.text ?? "")].filter(Boolean);
  return (
    <div class="card win">
      <h2>
        <span class={details?.newBest ? "badge gold" : "badge"}>
          {details?.newBest ? <span class="spoken">Cleared. </span> : "Cleared"}
          {details?.newBest}
        </span>{" "}
        <span class="time">
          {figure} {unit && <small>{unit}</small>}
        </span>
      </h2>
      <p>{sentences.join(" ")}</p>
      <dl>
        {verdict?.figures.map(({ name, value, about }) => (
          <div key={name} title={about}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}
