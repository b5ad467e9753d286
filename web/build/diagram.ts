/**
 * The guide's diagrams. A `board` fence holds rows of tiles, a blank line and a caption:
 *
 *     .  empty        1 to 8  a number     [2]  a number, outlined     #  covered
 *     s  proved safe  m  proved a mine     33%  covered, with its chance of a mine
 *     F  flag         *  mine, showing     X    mine that was hit      W  wrong flag
 *
 * The edges of a diagram are the edges of its board. `board left=4` says how many mines are
 * unflagged, for the tests, which prove every flag, mark and chance.
 */

interface Tile {
  face: string;
  spoken: string;
  text?: string;
  attribute?: string;
}

const TILES: Record<string, Tile> = {
  ".": { face: "0", spoken: "empty" },
  "#": { face: "H", spoken: "covered" },
  s: { face: "H", spoken: "marked safe", attribute: 'data-mark="safe"' },
  m: { face: "H", spoken: "marked as a mine", attribute: 'data-mark="mine"' },
  F: { face: "F", spoken: "flagged" },
  "*": { face: "*", spoken: "mine" },
  X: { face: "X", spoken: "mine that was hit" },
  W: { face: "W", spoken: "wrong flag" },
};

/** A figure in the game's own tiles, which a screen reader hears row by row. */
export function diagram(board: string, captionHtml: string): string {
  const rows = board.split("\n").map((line) => line.trim().split(/ +/).map(readTile));
  const spoken = rows.map(
    (row, index) => `Row ${index + 1}: ${row.map((tile) => tile.spoken).join(", ")}.`,
  );
  const drawn = rows.map((row) => `<div class="row">${row.map(drawTile).join("")}</div>`);
  return `<figure>
<div class="tiles" role="img" aria-label="${spoken.join(" ")}">${drawn.join("")}</div>
<figcaption>${captionHtml}</figcaption>
</figure>
`;
}

function readTile(word: string): Tile {
  const text = word.replace(/\D/g, "");
  if (/^[1-8]$/.test(word)) return { face: text, text, spoken: text };
  if (/^\[[1-8]\]$/.test(word)) {
    return { face: text, text, spoken: `outlined ${text}`, attribute: 'data-mark="clue"' };
  }
  if (/^\d+%$/.test(word)) return { face: "H", text, spoken: word, attribute: "data-odds" };
  const tile = TILES[word];
  if (!tile) throw new Error(`"${word}" in a diagram of the guide is not a tile.`);
  return tile;
}

function drawTile({ face, text = "", attribute }: Tile): string {
  return `<div class="tile" data-face="${face}"${attribute ? ` ${attribute}` : ""}>${text}</div>`;
}
