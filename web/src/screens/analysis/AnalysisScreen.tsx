import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { isOpen } from "../../board/geometry.ts";
import { marking } from "../../board/marks.ts";
import { faceName } from "../../board/names.ts";
import type { Press, Spotlight } from "../../contract/gestures.ts";
import type { Analysis } from "../../contract/types.ts";
import { call, cancel } from "../../engine/client.ts";
import { useStore } from "../../lib/store.ts";
import { openedPosition } from "../../state/files.ts";
import { announce, announceWords, notice } from "../../state/messages.ts";
import { settings } from "../../state/settings.ts";
import { Card, ProgressCard, Side } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { ArgumentText, FarOdds, useReason } from "../../ui/reason.tsx";
import { Palette, WHY } from "./Palette.tsx";
import { paint, position } from "./position.ts";
import { SetUp } from "./SetUp.tsx";

export function AnalysisScreen() {
  const chosen = useStore(settings);
  const board = useStore(position);
  const [brush, setBrush] = useState("1");
  const [asked, setAsked] = useState<{ tile: number; board: unknown } | null>(null);
  const tile = asked?.board === board ? asked.tile : null;

  // The last analysis stays until the next has come, so that the board does not blink.
  const [analysis, setAnalysis] = useState<Analysis>();
  const fresh = useAnswer(
    () => call("analysis.analyse", board, "detail"),
    [board],
    "This position cannot be analysed",
  );
  const blank = !/\d/.test(board.faces);
  const stuck = !blank && !!fresh?.odds && fresh.safe.length === 0;
  const guess = useAnswer(
    () => (stuck ? call("guess.best", board, "guess") : undefined),
    [board, stuck],
  );
  const why = useAnswer(
    () => (tile === null ? undefined : call("analysis.why", { ...board, tile }, "why")),
    [board, tile],
  );
  const shown = useReason(why?.reason);

  useEffect(() => {
    if (!fresh) return () => cancel("detail");
    setAnalysis(fresh);
    if (!blank) announceWords(fresh);
    return () => cancel("guess");
  }, [fresh]);
  useEffect(() => why && announceWords(why), [why]);
  useEffect(() => void (guess && announce(guess.text)), [guess]);
  const faults = useMemo(
    () => (fresh?.fault.length ? { tiles: fresh.fault, keepCursor: true } : null),
    [fresh],
  );

  // While the player is entering tiles, the board scrolls to the guess only if asked.
  const [sought, setSought] = useState<Spotlight | null>(null);
  const seek = () => guess && setSought({ tiles: [guess.safest, guess.tile] });
  const opened = useStore(openedPosition);
  useEffect(() => void (opened?.faces === board.faces && seek()), [guess]);
  useEffect(() => notice.set(null), [board]);

  const ask = (at: number) => setAsked(isOpen(board.faces[at]) ? null : { tile: at, board });
  const press: Press = (input, at) => {
    const face = input === "flag" ? "F" : brush;
    if (face === WHY) ask(at);
    else paint(at, board.faces[at] === face ? "H" : face);
  };
  const onKey = (key: string, at: number) => {
    const face = /^[0-8]$/.test(key) ? key : /^(h|delete|backspace)$/.test(key) ? "H" : null;
    if (face) {
      paint(at, face);
      announce(faceName(face));
    } else if (key === "w") ask(at);
    return face !== null || key === "w";
  };

  const current =
    fresh ?? (analysis?.odds?.percents.length === board.faces.length ? analysis : undefined);
  const found = marking({
    safe: fresh?.safe ?? [],
    mine: fresh?.mines ?? [],
    plain: fresh?.odds?.plain ?? [],
    fault: fresh?.fault ?? [],
  });
  const words = why ?? (blank ? null : (fresh ?? analysis));
  const easiest = fresh?.reason?.tile ?? null;

  return (
    <>
      <Header title="Analyse" />
      <main class="stage study analysis">
        <Palette brush={brush} onChange={setBrush} />
        {/* It is never turned, as the player is copying a board from elsewhere. */}
        <Board
          settings={{ ...chosen, upright: false }}
          {...board}
          percents={shown || blank ? null : current?.odds?.percents}
          marks={shown?.marks ?? found}
          argument={shown?.argument}
          current={tile ?? guess?.tile}
          other={why ? null : guess?.safest}
          spotlight={shown?.spotlight ?? faults ?? sought}
          onPress={press}
          onKey={onKey}
          takesFlags
        />
        <Side top={`${(shown ?? words)?.title}${opened?.faces}`}>
          <ProgressCard job="detail" title="Counting the odds" />
          {words && (
            <Card
              title={shown?.title ?? words.title}
              text={shown ? null : words.text}
              onClose={why && (() => setAsked(null))}
            >
              {shown && <ArgumentText argument={shown.argument} faces={board.faces} />}
              {guess && !why && <p>{guess.text}</p>}
              {!why && <FarOdds percent={current?.odds?.far} />}
              <div class="links">
                {shown?.controls}
                {shown?.practise}
                {guess && !why && (
                  <Button kind="link" onClick={seek}>
                    Show me where
                  </Button>
                )}
                {easiest !== null && !why && (
                  <Button kind="link" onClick={() => ask(easiest)}>
                    Show me why
                  </Button>
                )}
              </div>
            </Card>
          )}
          <ProgressCard job="guess" title="Looking for the best guess" cancellable />
          <SetUp board={board} />
        </Side>
      </main>
    </>
  );
}
