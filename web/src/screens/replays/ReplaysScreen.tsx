import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { counted, dateText } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { openFile, pickedFiles, pickFiles } from "../../state/files.ts";
import { explain } from "../../state/messages.ts";
import { Card, NoticeCard } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { Header } from "../../ui/Header.tsx";
import {
  addAll,
  batch,
  begin,
  halt,
  type Item,
  itemsIn,
  outcome,
  readOn,
  undo,
  type Work,
} from "./batch.ts";

export function ReplaysScreen() {
  const waiting = useStore(pickedFiles);
  const { items, work } = useStore(batch);
  useLayoutEffect(() => {
    if (!waiting) return;
    pickedFiles.set(null);
    begin(waiting);
  }, [waiting]);

  return (
    <>
      <Header title="Replays" />
      <main class="page narrow replays">
        <NoticeCard />
        {items && <Summary total={items.length} work={work} />}
        <List title="Could not be read" items={itemsIn("failed")} first={3} row={Failure} />
        <List
          title="Games"
          items={itemsIn("new", "known", "repeated", "added")}
          first={20}
          row={Game}
        />
        {!work && <Choose again={Boolean(items?.length)} />}
      </main>
    </>
  );
}

function Choose({ again }: { again: boolean }) {
  const use = (files: File[]) => pickedFiles.set(files);
  return (
    <Card
      title={again ? "More replays" : "Bring your games from other Minesweepers"}
      text="Choose or drop replays from Arbiter, Viennasweeper, Metasweeper or Minesweeper Clone, or any as RAWVF. Review each one, or add them to your history. They stay in this browser."
    >
      <div class="buttons">
        <Button kind={again ? "plain" : "primary"} onClick={() => pickFiles("files", use)}>
          Choose files
        </Button>
        <Button onClick={() => pickFiles("folder", use)}>Choose a folder</Button>
      </div>
    </Card>
  );
}

const DOING: Record<Work, string> = {
  finding: "Looking for replays",
  reading: "Reading",
  adding: "Adding",
  undoing: "Taking them out again",
};

function Summary({ total, work }: { total: number; work: Work | null }) {
  const [added, unread] = [itemsIn("added").length, itemsIn("unread").length];
  const addable = itemsIn("new").length + unread;
  const left = work === "adding" ? addable : work === "undoing" ? added : unread;
  const files = counted(total, "file");
  const done = total ? `${(total - left).toLocaleString("en")} of ${files}` : null;
  return (
    <Card title={work ? DOING[work] : total ? files : "Nothing to read"}>
      {/* The button comes first, so that it stays put while the lines below it change. */}
      {addable > 0 && (work === null || work === "reading") && (
        <div class="offer">
          <Button kind="primary" onClick={addAll}>
            Add to my history
          </Button>
          <small>
            Only if you played them. They then count in Stats and for the coach, but set no best
            time.
          </small>
        </div>
      )}
      <p>{work ? done : outcome()}</p>
      {work && (
        <div class="links">
          <progress
            aria-label={DOING[work]}
            {...(total ? { max: total, value: total - left } : {})}
          />
          <Button kind="link" onClick={halt}>
            Cancel
          </Button>
        </div>
      )}
      {!work && (
        <div class="links">
          {added > 0 && <a href="#stats">See your stats</a>}
          {added > 0 && (
            <Button kind="link" onClick={undo}>
              Undo
            </Button>
          )}
          {unread > 0 && (
            <Button kind="link" onClick={readOn}>
              Read the rest
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}

interface ListProps {
  title: string;
  items: Item[];
  /** How many rows are shown before the player asks for more. */
  first: number;
  row: (item: Item) => ComponentChildren;
}

function List({ title, items, first, row: Row }: ListProps) {
  const [shown, setShown] = useState(first);
  if (items.length === 0) return null;
  return (
    <Card title={title}>
      <ol>
        {items.slice(0, shown).map((item) => (
          <Row key={item} {...item} />
        ))}
      </ol>
      {shown < items.length && (
        <div class="links">
          <Button kind="link" onClick={() => setShown(shown * 5)}>
            Show more
          </Button>
          <small>{items.length.toLocaleString("en")} in all</small>
        </div>
      )}
    </Card>
  );
}

function Failure({ path, cause }: Item) {
  return (
    <li>
      <span>{path}</span>
      <small>{cause}</small>
    </li>
  );
}

function Game({ path, game, open }: Item) {
  const review = () => open().then(openFile, explain("That file cannot be opened"));
  return (
    <li>
      <span>{path.slice(path.lastIndexOf("/") + 1)}</span>
      <strong>{game?.result}</strong>
      <Button kind="link" onClick={review}>
        Review
      </Button>
      <small>{game && `${game.title} · ${dateText(game.date)}`}</small>
    </li>
  );
}
