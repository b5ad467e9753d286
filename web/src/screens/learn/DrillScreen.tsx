import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { isOpen } from "../../board/geometry.ts";
import { call } from "../../engine/client.ts";
import { randomHex } from "../../lib/hex.ts";
import { useStore } from "../../lib/store.ts";
import { announce, announceWords } from "../../state/messages.ts";
import { settings } from "../../state/settings.ts";
import { Card, Side } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { Counter } from "../../ui/hud.tsx";
import { ArgumentText, useReason } from "../../ui/reason.tsx";

/** `value` is the skill. */
export function DrillScreen({ value: skill }: { value: string }) {
  const chosen = useStore(settings);
  const [seed, setSeed] = useState(() => randomHex(8));
  const [tile, setTile] = useState<number | null>(null);
  const [run, setRun] = useState(0);
  const skills = useAnswer(() => call("learn.skills", {}), []);
  const drill = useAnswer(
    () => call("learn.drill", { skill, seed }, "detail"),
    [seed],
    "Pick a drill from Learn",
  );
  const answer = useAnswer(
    () => (tile === null ? undefined : call("learn.answer", { skill, seed, tile })),
    [seed, tile],
  );
  const about = skills?.find((each) => each.skill === skill);
  const shown = useReason(answer?.reason);
  const spotlight = useMemo(() => ({ tiles: [], focus: true }), [drill]);

  useEffect(() => drill && announce(drill.prompt), [drill]);
  useEffect(() => {
    if (!answer) return;
    announceWords({ title: answer.title, text: `${answer.text} ${answer.reason.spoken}` });
    setRun(answer.right ? run + 1 : 0);
  }, [answer]);

  const next = () => {
    setTile(null);
    setSeed(randomHex(8));
  };
  const choose = (chosen: number) => {
    if (isOpen(drill?.faces[chosen])) announce("That tile is open. Choose a covered one.");
    else if (tile === null) setTile(chosen);
  };
  const onKey = (key: string) => {
    const goesOn = !!answer && (key === "enter" || key === " ");
    if (goesOn) next();
    return goesOn;
  };

  return (
    <>
      <Header title={about?.title ?? "Drill"} back={{ href: "#learn", label: "Learn" }} />
      <main class="stage play learn">
        {drill && (
          <>
            <div class="gauges">
              <Counter mines={drill.minesLeft} />
              <div>
                <strong>{run}</strong> in a row
              </div>
            </div>
            <Board
              settings={{ ...chosen, upright: false }}
              {...drill}
              marks={shown?.marks}
              argument={shown?.argument}
              current={shown?.whole ? answer?.reason.tile : null}
              other={tile}
              spotlight={spotlight}
              onPress={(_, chosen) => choose(chosen)}
              onKey={onKey}
            />
          </>
        )}
        <Side top={shown?.title}>
          {drill && !answer && <Card title={drill.prompt} text={about?.about} />}
          {answer && shown && (
            <Card title={answer.title} text={answer.text} tone={answer.right ? "good" : "bad"}>
              <strong>{shown.title}</strong>
              <ArgumentText argument={shown.argument} faces={drill?.faces ?? ""} />
            </Card>
          )}
        </Side>
        <div class="actions">
          {shown?.controls}
          {drill && (
            <Button kind={answer ? "primary" : "plain"} onClick={next}>
              {answer ? "Next" : "Skip"}
            </Button>
          )}
        </div>
      </main>
    </>
  );
}
