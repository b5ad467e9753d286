const KEYS = [
  ["Arrows", "Move"],
  ["Home, End", "Go to either end of the row"],
  ["Page Up, Page Down", "Go to either end of the column"],
  ["Space, Enter", "Open a tile, or chord on a number"],
  ["F", "Flag, or take the flag off"],
  ["N", "Read a tile’s neighbours aloud"],
  ["H", "Hint"],
  ["P", "Pause"],
  ["R, F2", "New game"],
  ["?", "This list"],
];

export function KeyList() {
  return (
    <dl class="keys">
      {KEYS.map(([keys, action]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
