import { useEffect, useRef, useState } from "preact/hooks";
import type { FacesWithTotal } from "../../contract/types.ts";
import { call } from "../../engine/client.ts";
import { device } from "../../state/device.ts";
import { openText, pickFile, save } from "../../state/files.ts";
import { explain } from "../../state/messages.ts";
import { Card } from "../../ui/cards.tsx";
import { Button, type Dimensions, SizeFields } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { canUndo, clear, MAX_SIDE, resize, undo } from "./position.ts";

const asText = ({ rows, columns, mines }: FacesWithTotal): Dimensions => ({
  rows: String(rows),
  columns: String(columns),
  mines: String(mines),
});

export function SetUp({ board }: { board: FacesWithTotal }) {
  const [size, setSize] = useState(asText(board));
  const [problem, setProblem] = useState("");
  const [pasting, setPasting] = useState(false);
  const [text, setText] = useState("");
  useEffect(() => setSize(asText(board)), [board.rows, board.columns, board.mines]);

  // Only when a field is left: on the way to 16, a 1 would cut off all but one row.
  const apply = (event: Event) => {
    event.preventDefault();
    setProblem("");
    const [rows = 0, columns = 0, mines = -1] = Object.values(size).map((text) =>
      /^\d{1,5}$/.test(text) ? Number(text) : -1,
    );
    const sized = [rows, columns].every((side) => side >= 1 && side <= MAX_SIDE);
    if (!sized) setProblem(`Give 1 to ${MAX_SIDE} rows and columns.`);
    else if (mines < 0 || mines > rows * columns) setProblem(`Give 0 to ${rows * columns} mines.`);
    else resize({ rows, columns }, mines);
  };
  const download = () =>
    call("files.write_position", { position: board }).then(save, explain("Nothing was downloaded"));

  const orType = device.value.keys ? ", or type it" : "";
  return (
    <Card
      title="Enter your position"
      text={`Pick a number, then tap where it goes${orType}. Pick ? and tap a tile to ask why.`}
    >
      <form noValidate onChange={apply} onSubmit={apply}>
        <SizeFields value={size} onInput={setSize} />
        <p class="problem" role="alert">
          {problem}
        </p>
      </form>
      <div class="links">
        <Button kind="link" onClick={() => setPasting(true)}>
          Paste
        </Button>
        <Button kind="link" onClick={() => pickFile()}>
          Open a file
        </Button>
        <Button kind="link" onClick={download}>
          Download
        </Button>
        <Button kind="link" onClick={clear}>
          Clear
        </Button>
        {canUndo() && (
          <Button kind="link" onClick={undo}>
            Undo
          </Button>
        )}
      </div>
      {pasting && <PasteDialog text={text} onInput={setText} onClose={() => setPasting(false)} />}
    </Card>
  );
}

interface PasteProps {
  text: string;
  onInput: (text: string) => void;
  onClose: () => void;
}

/** A phone can paste only into a field. The text outlasts the dialog, in case it needs mending. */
function PasteDialog({ text, onInput, onClose }: PasteProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  const read = () => {
    onClose();
    openText(text);
  };
  return (
    <Dialog title="Paste" onClose={onClose}>
      <label class="field">
        A position, board, replay or challenge link
        <textarea
          rows={7}
          placeholder={"4x3x2\n01HH\n02HH\n01HH"}
          spellcheck={false}
          ref={field}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <Button kind="primary" onClick={read}>
        Read it
      </Button>
    </Dialog>
  );
}
