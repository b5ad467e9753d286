import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { isOpen } from "../../board/geometry.ts";
import { keyOf } from "../../board/keys.ts";
import { marking } from "../../board/marks.ts";
import { faceName } from "../../board/names.ts";
import type { Press, Spotlight } from "../../contract/gestures.ts";
import type { Typed } from "../../contract/types.ts";
import { tr } from "../../lib/language.ts";
import { useStore } from "../../lib/store.ts";
import { announce, dismiss } from "../../state/messages.ts";
import { settings } from "../../state/settings.ts";
import { Card, CardColumn, Paragraph, ProgressCard } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { Header } from "../../ui/Header.tsx";
import { useKeys } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { ArgumentText, FarOdds, ReasonButtons, useReason } from "../../ui/reason.tsx";
import { type Findings, useFindings } from "./findings.ts";
import { Palette } from "./Palette.tsx";
import { brush, cameWhole, canUndo, isUnbegun, paint, position, undo, WHY } from "./position.ts";
import { AskTotal, SetUp } from "./SetUp.tsx";
import { listenToStrokes } from "./stroke.ts";

export function AnalysisScreen() {
  const chosen = useStore(settings);
  const board = useStore(position);
  const painting = useStore(brush) !== WHY;
  const [asked, setAsked] = useState<{ tile: number; board: Typed } | null>(null);
  const tile = asked?.board === board ? asked.tile : null;
  const findings = useFindings(board, tile);
  const { fresh, latest, guess, why, countLonger } = findings;
  const shown = useReason(why?.reason);
  const [spotlight, seek] = useSpotlight(board, findings);
  useLayoutEffect(() => dismiss(), [board]);
  useKeys(undoByShortcut);

  const ask = (at: number) => setAsked(isOpen(board.faces[at]) ? null : { tile: at, board });
  const press: Press = (input, at) => {
    const face = input === "flag" ? "F" : brush.value;
    if (face === WHY) ask(at);
    else paint([at], board.faces[at] === face ? "H" : face);
  };
  const onKey = (key: string) => {
    if (key === "u") undo();
    return key === "u";
  };
  const tileKey = (key: string) => {
    const face = /^[0-8]$/.test(key) ? key : /^(h|delete|backspace)$/.test(key) ? "H" : null;
    if (!face) return key === "w" ? ask : undefined;
    return (at: number) => {
      paint([at], face);
      announce(faceName(face));
    };
  };

  const blank = isUnbegun(board);
  const odds = latest?.odds?.percents.length === board.faces.length ? latest.odds : null;
  const found = marking({
    safe: fresh?.safe ?? [],
    mine: fresh?.mines ?? [],
    plain: fresh?.odds?.plain ?? [],
    clash: fresh?.clash ?? [],
    fault: fresh?.fault ?? [],
  });
  const words = why ?? (blank ? null : latest);
  const easiest = fresh?.reason?.tile ?? null;

  return (
    <>
      <Header title={tr("Analyse")}>
        <IconButton name="undo" label={tr("Undo")} off={!canUndo()} onClick={undo} />
      </Header>
      <main class="stage study analysis" data-painting={painting || undefined}>
        <Palette />
        {/* It is never turned, as the player is copying a board from elsewhere. */}
        <Board
          settings={{ ...chosen, upright: false }}
          {...board}
          percents={shown || blank ? null : odds?.percents}
          marks={shown?.marks ?? found}
          argument={shown?.argument}
          current={tile ?? guess?.tile}
          other={why ? null : guess?.safest}
          spotlight={shown?.spotlight ?? spotlight}
          onPress={press}
          onKey={onKey}
          tileKey={tileKey}
          listen={listenToStrokes}
          takesFlags
        />
        <CardColumn top={`${(shown ?? words)?.title}${cameWhole(board) && board.faces}`}>
          {board.mines === null && <AskTotal board={board} />}
          <ProgressCard job="detail" title={tr("Counting the odds")} />
          {words && (
            <Card
              title={shown?.title ?? words.title}
              text={shown ? null : words.text}
              onClose={why && (() => setAsked(null))}
            >
              {shown && <ReasonButtons shown={shown} />}
              {shown && <ArgumentText argument={shown.argument} faces={board.faces} />}
              {guess && !why && <Paragraph text={guess.text} />}
              {!why && <FarOdds percent={odds?.far} />}
              <div class="links">
                {(guess || easiest !== null) && !why && (
                  <span class={guess ? undefined : "if-scrolling"}>
                    <Button kind="link" onClick={seek}>
                      {tr("Show me where")}
                    </Button>
                  </span>
                )}
                {easiest !== null && !why && (
                  <Button kind="link" onClick={() => ask(easiest)}>
                    {tr("Show me why")}
                  </Button>
                )}
                {countLonger && !why && (
                  <Button kind="link" onClick={countLonger}>
                    {tr("Count for longer")}
                  </Button>
                )}
              </div>
            </Card>
          )}
          <ProgressCard job="guess" title={tr("Looking for the best guess")} cancellable />
          <SetUp board={board} />
        </CardColumn>
      </main>
    </>
  );
}

/** More safe tiles than this would not fit in view together. */
const MOST_SOUGHT = 100;

/**
 * Where the board should scroll, and a function that takes it to the safe tiles or the guess.
 * While the player is entering tiles, it goes unasked only to numbers that cannot be right.
 */
function useSpotlight(board: Typed, { fresh, guess }: Findings): [Spotlight | null, () => void] {
  const [sought, setSought] = useState<(Spotlight & { board: Typed }) | null>(null);
  const seek = () => {
    const safe = [...(fresh?.safe.slice(0, MOST_SOUGHT) ?? []), fresh?.reason?.tile];
    const tiles = guess ? [guess.safest, guess.tile] : safe.filter((at) => typeof at === "number");
    if (tiles.length > 0) setSought({ tiles, board });
  };
  useEffect(() => void (cameWhole(board) && seek()), [fresh, guess]);
  const faults = useMemo(
    () => (fresh?.fault.length ? { tiles: fresh.fault, keepCursor: true } : null),
    [fresh],
  );
  return [faults ?? (sought?.board === board ? sought : null), seek];
}

function undoByShortcut(event: KeyboardEvent): void {
  const typing = (event.target as Element).matches("textarea, input[type=number], dialog *");
  if (typing || !(event.ctrlKey || event.metaKey) || keyOf(event) !== "z" || event.shiftKey) return;
  event.preventDefault();
  undo();
}
