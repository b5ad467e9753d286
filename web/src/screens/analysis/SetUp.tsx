import { useEffect, useState } from "preact/hooks";
import { openText, pickFile, save } from "../../app/files.ts";
import { explain } from "../../app/messages.ts";
import { call } from "../../engine/client.ts";
import type { Position } from "../../engine/types.ts";
import { Card } from "../../panels/cards.tsx";
import { Button, type Dimensions, SizeFields } from "../../panels/controls.tsx";
import { Dialog } from "../../panels/Dialogs.tsx";
import { clear, MAX_SIDE, resize } from "./position.ts";

const asText = ({ rows, columns, mines }: Position): Dimensions => ({
  rows: String(rows),
  columns: String(columns),
  mines: String(mines),
});

export function SetUp({ board }: { board: Position }) {
  const [size, setSize] = useState(asText(board));
  const [problem, setProblem] = useState("");
  const [pasting, setPasting] = useState(false);
  useEffect(() => setSize(asText(board)), [board.rows, board.columns, board.mines]);

  // Only when a field is left: on the way to 16, a 1 would cut off all but one row.
  const apply = (event: Event) => {
    event.preventDefault();
    const [rows = 0, columns = 0, mines = -1] = Object.values(size).map((text) =>
      /^\d{1,5}$/.test(text) ? Number(text) : -1,
    );
    const fits = [rows, columns].every((side) => side >= 1 && side <= MAX_SIDE) && mines >= 0;
    setProblem(fits ? "" : `Give 1 to ${MAX_SIDE} rows and columns, and a whole number of mines.`);
    if (fits) resize({ rows, columns }, mines);
  };
  const download = () =>
    call("files.write_position", { ...board, format: "mine" }).then(
      save,
      explain("Nothing was downloaded"),
    );

  return (
    <Card
      title="The position"
      text="Pick a tile above the board and tap it in, or type 0 to 8, F for a flag and H for covered. W asks why."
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
      </div>
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </Card>
  );
}

/** A phone can paste only into a field. */
function PasteDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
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
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button kind="primary" onClick={read}>
        Read it
      </Button>
    </Dialog>
  );
}
