/** What the engine finds in the position on the analysis board. */

import { useEffect, useState } from "preact/hooks";
import type { Analysis, Guess, Typed, Why } from "../../contract/types.ts";
import { call } from "../../engine/client.ts";
import { tr } from "../../lib/language.ts";
import { announce, announceWords } from "../../state/messages.ts";
import { plain } from "../../state/text.ts";
import { useAnswer, useCancelling } from "../../ui/hooks.ts";
import { isUnbegun } from "./position.ts";

export interface Findings {
  /** Of this very position, once it has come. */
  fresh?: Analysis;
  /** The same, or until then that of the position before, so that the board does not blink. */
  latest?: Analysis;
  guess?: Guess | null;
  /** About the tile that was `asked` about. */
  why?: Why;
  /** Offered where a brief count gave up. */
  countLonger?: () => void;
}

const FAILING = tr("This position cannot be analysed");

export function useFindings(board: Typed, asked: number | null): Findings {
  const known = board.mines === null ? null : { ...board, mines: board.mines };
  const [waitedFor, setWaitedFor] = useState<Typed>();
  const patient = waitedFor === board;
  const analyse = (brief: boolean) =>
    known ? call("analyse.findings", { board: known, brief }, "detail") : undefined;
  const quick = useAnswer(() => analyse(true), [board], FAILING);
  const full = useAnswer(() => (patient ? analyse(false) : undefined), [board, patient], FAILING);
  const fresh = full ?? quick;

  const stuck = !isUnbegun(board) && !!fresh?.odds && fresh.safe.length === 0;
  const guess = useAnswer(
    () => (known && stuck ? call("analyse.guess", { board: known }, "guess") : undefined),
    [board, stuck],
  );
  const why = useAnswer(() => {
    if (!known || asked === null) return undefined;
    return call("analyse.why", { board: known, brief: !full, tile: asked }, "why");
  }, [board, asked]);

  const [last, setLast] = useState<Analysis>();
  useCancelling(["detail", "guess", "why"], [board]);
  useEffect(() => {
    if (!fresh) return;
    setLast(fresh);
    if (!isUnbegun(board)) announceWords(fresh);
  }, [fresh]);
  useEffect(() => why && announceWords(why), [why]);
  useEffect(() => void (guess && announce(plain(guess.text))), [guess]);

  const countLonger = fresh?.tooComplex && !patient ? () => setWaitedFor(board) : undefined;
  return { fresh, latest: known ? (fresh ?? last) : undefined, guess, why, countLonger };
}
