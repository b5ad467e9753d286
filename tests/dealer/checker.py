"""A slow, plain player that shares no code with the dealer. It reads only the open numbers."""


def clears(rows, columns, mines, start):
    """Whether single numbers, pairs and the last mine clear a board. Tiles are (row, column)."""
    mines = set(mines)
    unknown = {(row, column) for row in range(rows) for column in range(columns)}
    around = {
        (r, c): {(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j} & unknown
        for r, c in unknown
    }
    numbers, found = {}, set()
    safe, mined = {start}, set()
    while safe or mined:
        assert not safe & mines
        assert mined <= mines
        numbers |= {tile: len(around[tile] & mines) for tile in safe}
        found |= mined
        unknown -= safe | mined
        numbers = {tile: number for tile, number in numbers.items() if around[tile] & unknown}
        clues = [(around[t] & unknown, n - len(around[t] & found)) for t, n in numbers.items()]
        safe, mined = deduce(clues)
    return len(mines) - len(found) in (0, len(unknown))


def deduce(clues):
    safe = {tile for tiles, needs in clues if needs == 0 for tile in tiles}
    mined = {tile for tiles, needs in clues if needs == len(tiles) for tile in tiles}
    if not safe and not mined:
        for first, first_needs in clues:
            for second, second_needs in clues:
                if second_needs - first_needs == len(second - first):
                    safe |= first - second
                    mined |= second - first
    return safe, mined


def confirms(layout, first):
    """Whether a layout starts with an opening and needs no guess."""
    grid = layout.grid
    mines = map(grid.place, layout.mines)
    return layout.numbers[first] == 0 and clears(grid.rows, grid.columns, mines, grid.place(first))
