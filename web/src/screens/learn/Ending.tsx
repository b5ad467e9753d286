import { useEffect } from "preact/hooks";
import type { Ending as Summary } from "../../contract/types.ts";
import { tr } from "../../lib/language.ts";
import { announceWords } from "../../state/messages.ts";
import { Paragraph } from "../../ui/cards.tsx";
import { Figures } from "../../ui/Figures.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Sentences } from "../../ui/Sentences.tsx";
import { NextStepCard } from "./NextStepCard.tsx";

/** The end of a chapter or a spell of practice. */
export function Ending({ ending }: { ending: Summary }) {
  const { title, text, gains, rating, next, again } = ending;
  useEffect(() => announceWords(ending), [title]);
  return (
    <>
      <div class="card ending">
        <Icon name="tick" />
        <h2>{title}</h2>
        <Paragraph text={text} />
        {rating && <Figures figures={[rating]} />}
        <ul>
          {gains.map((gain) => (
            <li key={gain.title}>
              <strong>{gain.title}</strong>{" "}
              <small>
                <Sentences text={gain.text} />
              </small>
            </li>
          ))}
        </ul>
      </div>
      <NextStepCard step={next} />
      <div class="slots">
        {next.fragment !== "play" && (
          <a class="button plain" href="#play">
            {tr("Play a game")}
          </a>
        )}
        {again && again !== next.fragment && (
          <a class="button plain" href={`#${again}`}>
            {tr("More like these")}
          </a>
        )}
      </div>
    </>
  );
}
