import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { stepMarks } from "../../board/marks.ts";
import type { Puzzle, Words } from "../../contract/types.ts";
import { clockText, counted } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { device } from "../../state/device.ts";
import { announceWords } from "../../state/messages.ts";
import { cameFrom } from "../../state/route.ts";
import { settings } from "../../state/settings.ts";
import { plain } from "../../state/text.ts";
import { Card, NoticeCard, Side } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { Header } from "../../ui/Header.tsx";
import { Counter } from "../../ui/hud.tsx";
import { ArgumentText, useReason } from "../../ui/reason.tsx";
import { useSitting } from "./sitting.ts";
import { type Stint, useStint } from "./stint.ts";

const FINGER = 32 as const;

/** `value` is the source of the puzzles, and after a `~` the state of a timed stint. */
export function PracticeScreen({ value }: { value: string }) {
  const [source = "", ...kept] = value.split("~");
  const { stint, count, restart } = useStint(source, kept);
  const { practice, posed, next, help, pick } = useSitting(source, count);
  // Time never cuts a puzzle short: the stint ends in place of the next one.
  const [over, setOver] = useState(stint?.left === 0);
  const goOn = () => (stint?.left === 0 ? setOver(true) : next());
  const again = async () => {
    await next();
    restart();
    setOver(false);
  };
  const ending = over && stint ? summary(stint, practice?.speed) : practice?.ending;

  return (
    <>
      <Header title={practice?.heading ?? "Practice"} back={wayBack(source)} />
      {practice?.puzzle && !ending ? (
        <Asking
          {...{ posed, stint, help, pick, goOn }}
          puzzle={practice.puzzle}
          heading={practice.heading}
          score={practice.score}
          unsaved={practice.unsaved}
        />
      ) : (
        <main class="page narrow">
          <NoticeCard />
          {ending && <Ending ending={ending} onAgain={over ? again : null} />}
        </main>
      )}
    </>
  );
}

/** Practice that a hint led to has the header's own way back, to the game. */
function wayBack(source: string) {
  const [, game] = source.split("game.");
  if (game) return { href: `#review=${game}`, label: "Review" };
  return cameFrom() === "" ? undefined : { href: "#learn", label: "Learn" };
}

interface AskingProps {
  puzzle: Puzzle;
  /** Counts the puzzles so far. */
  posed: number;
  heading: string;
  score: string;
  unsaved: string | null;
  stint: Stint | null;
  help: () => void;
  pick: (tile: number, flag: boolean) => void;
  goOn: () => void;
}

function Asking({ puzzle, posed, heading, score, unsaved, stint, help, pick, goOn }: AskingProps) {
  const chosen = useStore(settings);
  const { title, text, tone, stage, picture, reason, faces } = puzzle;
  const shown = useReason(reason);
  // On a large board only a patch matters, and a slip of the finger would be a wrong answer.
  const cramped =
    Math.min(innerWidth, innerHeight) < FINGER * Math.min(puzzle.rows, puzzle.columns);
  const fitted = useStore(device).touch && cramped ? { ...chosen, tile: FINGER } : chosen;
  const answered = stage === "answered";
  const lit = useMemo(
    () => ({ tiles: picture?.area ?? [], focus: true, keepCursor: stage !== "asked" }),
    [posed, stage],
  );
  useEffect(() => announceWords(puzzle), [puzzle]);

  const onKey = (key: string) => {
    const act = answered ? (key === "enter" || key === " ") && goOn : key === "h" && help;
    if (act) act();
    return !!act;
  };

  return (
    <main class="stage play learn">
      <div class="gauges">
        <Counter mines={puzzle.minesLeft} />
        <div>{score}</div>
        {stint && (
          <strong role="timer" aria-label="Time left">
            {clockText(stint.left * 1000)}
          </strong>
        )}
      </div>
      <Board
        settings={fitted}
        rows={puzzle.rows}
        columns={puzzle.columns}
        faces={faces}
        marks={shown?.marks ?? (picture ? stepMarks(picture) : undefined)}
        argument={shown?.argument ?? picture ?? undefined}
        percents={puzzle.odds?.percents}
        current={shown?.whole ? reason?.tile : puzzle.best}
        other={puzzle.chosen}
        spotlight={shown?.spotlight ?? lit}
        onPress={(input, tile) => pick(tile, input === "flag")}
        takesFlags={!answered}
        onKey={onKey}
      />
      <Side top={`${posed}${plain(text)}${shown?.title}`}>
        <Card title={title} text={text} tone={tone}>
          {shown && shown.title !== heading && <strong>{shown.title}</strong>}
          {shown && <ArgumentText argument={shown.argument} faces={faces} />}
          {unsaved && <p class="problem">{unsaved}</p>}
        </Card>
      </Side>
      <div class="actions">
        {shown?.controls}
        <Button key={stage} kind={answered ? "primary" : "plain"} onClick={answered ? goOn : help}>
          {stage === "asked" ? "Where to look" : answered ? "Next" : "Show the answer"}
        </Button>
      </div>
    </main>
  );
}

function summary({ solved, asked }: Stint, speed?: string | null): Words {
  const text = `You solved ${solved} of ${counted(asked, "puzzle")} at the first try.`;
  return { title: "That was two minutes", text: speed ? `${text} ${speed}` : text };
}

function Ending({ ending, onAgain }: { ending: Words; onAgain: (() => void) | null }) {
  useEffect(() => announceWords(ending), [ending.title]);
  return (
    <Card title={ending.title} text={ending.text}>
      <div class="buttons">
        <a class="button primary" href="#play">
          Play a game
        </a>
        {onAgain ? (
          <Button onClick={onAgain}>Two more minutes</Button>
        ) : (
          <a class="button plain" href="#drill=mixed">
            Puzzles
          </a>
        )}
      </div>
    </Card>
  );
}
