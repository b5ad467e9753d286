import { useEffect, useMemo, useState } from "preact/hooks";
import { announce, announceWords, explain } from "../../app/messages.ts";
import { bookmark, go } from "../../app/route.ts";
import { changeSettings } from "../../app/settings.ts";
import { Board } from "../../board/Board.tsx";
import { gestureOf, type Press } from "../../board/input.ts";
import { marking } from "../../board/marks.ts";
import { call } from "../../engine/client.ts";
import type { Lesson } from "../../engine/types.ts";
import { Card, Side } from "../../panels/cards.tsx";
import { Button } from "../../panels/controls.tsx";
import { Header } from "../../panels/Header.tsx";
import { Counter, ModeSwitch } from "../../play/Hud.tsx";
import type { Mode } from "../../play/live.ts";

/** `value` is the step to show. */
export function LessonScreen({ value }: { value: string }) {
  const [lesson, setLesson] = useState<Lesson & { step: number }>();
  const [correction, setCorrection] = useState<string | null>(null);
  const [mode, setMode] = useState<Mode>("dig");
  const spotlight = useMemo(() => ({ tiles: lesson?.targets ?? [] }), [lesson]);

  const show = async (step: number) => {
    const next = await call("learn.lesson", { step });
    setLesson({ ...next, step });
    setCorrection(null);
    announceWords(next);
    bookmark(`lesson=${step}`);
    if (next.done) changeSettings({ offerLesson: false });
  };
  useEffect(() => {
    show(Math.trunc(Number(value)) || 0)
      .catch(() => show(0))
      .catch(explain("There is no lesson"));
  }, []);

  const press: Press = async (input, tile) => {
    if (!lesson || lesson.done) return;
    const { step } = lesson;
    const next = await call("learn.lesson_move", { step, gesture: gestureOf(input, mode), tile });
    if (next.step !== step) return show(next.step);
    setCorrection(next.correction);
    if (next.correction) announce(next.correction);
  };

  return (
    <>
      <Header title="First lesson" back={{ href: "#learn", label: "Learn" }} />
      <main class="stage learn">
        {lesson && (
          <>
            <div class="hud">
              <Counter mines={lesson.minesLeft} />
              <ModeSwitch mode={mode} onChange={setMode} />
              <div class="clock counter">{!lesson.done && `Step ${lesson.step + 1}`}</div>
            </div>
            <Board
              {...lesson}
              marks={marking({ clue: lesson.clues, target: lesson.targets })}
              spotlight={spotlight}
              onPress={press}
            />
          </>
        )}
        <Side top={`${lesson?.step}${correction}`}>
          {correction && <Card title="Not quite" text={correction} tone="bad" />}
          {lesson && <Card title={lesson.title} text={lesson.text} />}
        </Side>
        <div class="actions">
          {lesson?.done && <Button onClick={() => go("learn")}>Drills</Button>}
          <Button kind={lesson?.done ? "primary" : "plain"} onClick={() => go()}>
            {lesson?.done ? "Play a game" : "Skip and play"}
          </Button>
        </div>
      </main>
    </>
  );
}
