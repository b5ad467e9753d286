import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Custom } from "../../contract/types.ts";
import { call } from "../../engine/client.ts";
import { timeText } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { dialog } from "../../state/dialog.ts";
import { replaceOrRefuse } from "../../state/play/games.ts";
import type { Play } from "../../state/play/play.ts";
import { Choice, type Dimensions, SizeFields } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/hooks.ts";

interface Props {
  play: Play;
  /** Only then is there a choice of first tile. */
  withLuck: boolean;
  /** The choice of logic. */
  children: ComponentChildren;
}

export function CustomLevel({ play, withLuck, children }: Props) {
  const { picks } = useStore(play.state);
  const [size, setSize] = useState<Dimensions>({
    rows: String(picks.custom.rows),
    columns: String(picks.custom.columns),
    mines: String(picks.custom.mines),
  });
  const [first, setFirst] = useState(picks.custom.first);
  const [problem, setProblem] = useState<Error>();
  const alert = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(
    () => problem && void alert.current?.scrollIntoView({ block: "center" }),
    [problem],
  );

  const unread = Object.entries(size).find(([, text]) => !/^\d{1,9}$/.test(text));
  const custom: Custom = { rows: +size.rows, columns: +size.columns, mines: +size.mines, first };
  const bests = useAnswer(
    () =>
      unread ? undefined : call("history.bests", { picks: { ...picks, custom } }).catch(() => null),
    [size, first, picks.logic.custom],
  );

  const submit = async (event: Event) => {
    event.preventDefault();
    try {
      if (unread) throw new Error(`Give the ${unread[0]} as a whole number.`);
      await replaceOrRefuse(play, { kind: "custom", custom });
      dialog.set(null);
    } catch (error) {
      setProblem(error as Error);
    }
  };

  return (
    <form class="custom" aria-label="Custom" noValidate onSubmit={submit}>
      <SizeFields value={size} onInput={setSize} />
      <p ref={alert} class="problem" role="alert">
        {problem?.message}
      </p>
      {children}
      {withLuck && (
        <Choice
          label="The first tile"
          options={["opening", "safe"] as const}
          names={["Opens an area", "Is only safe"]}
          value={first}
          onChange={setFirst}
        />
      )}
      {bests?.custom !== undefined && <p>Your best on this board is {timeText(bests.custom)}.</p>}
      <button type="submit" class="button primary">
        Play custom
      </button>
    </form>
  );
}
