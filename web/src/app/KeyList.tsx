import { route } from "../state/route.ts";

const MOVING = [
  ["Arrows", "Move"],
  ["Home, End", "Go to either end of the row"],
  ["Page Up, Page Down", "Go to either end of the column"],
  ["Ctrl and the wheel", "Zoom the board"],
  ["N", "Read a tile’s neighbours aloud"],
];

const PLAYING = [
  ["Space, Enter", "Open a tile, in Flag mode too; or chord on a number"],
  ["F", "Flag, or take the flag off"],
  ["H", "Hint"],
  ["P", "Pause"],
  ["R, F2", "New game"],
  ["U", "Undo a new game, until its third move"],
];

const ANALYSING = [
  ["0 to 8", "Enter a number"],
  ["F", "Flag, or take the flag off"],
  ["H, Delete", "Cover the tile again"],
  ["W", "Ask why a tile is safe, a mine or neither"],
  ["U, Ctrl+Z", "Undo"],
];

export function KeyList() {
  const acting = route.value.name === "analyse" ? ANALYSING : PLAYING;
  return (
    <dl class="keys">
      {[...MOVING, ...acting, ["?", "This list"]].map(([keys, action]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
