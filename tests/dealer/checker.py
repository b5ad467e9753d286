"""A slow, plain player that shares no code with the dealer. It reads only the open numbers.

Tiles are (row, column). A clue is its unknown tiles and the mines that it needs among them.
"""

from collections import Counter


def play(rows, columns, mines, start, rules):
    """Take all that the first rule to find anything finds, until none does.

    Gives the tiles still unknown, and how often each rule was the one.
    """
    unknown = {(row, column) for row in range(rows) for column in range(columns)}
    around = {
        (r, c): {(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j} & unknown
        for r, c in unknown
    }
    numbers, found, used = {}, set(), Counter()
    safe, mined = {start}, set()
    while safe or mined:
        assert not safe & mines
        assert mined <= mines
        numbers |= {tile: len(around[tile] & mines) for tile in safe}
        found |= mined
        unknown -= safe | mined
        numbers = {tile: number for tile, number in numbers.items() if around[tile] & unknown}
        clues = [(around[t] & unknown, n - len(around[t] & found)) for t, n in numbers.items()]
        for rule in rules:
            safe, mined = rule(clues)
            if safe or mined:
                used[rule] += 1
                break
    return unknown, used


def singles(clues):
    safe = {tile for tiles, needs in clues if needs == 0 for tile in tiles}
    return safe, {tile for tiles, needs in clues if needs == len(tiles) for tile in tiles}


def pairs(clues):
    safe, mined = set(), set()
    for first, first_needs in clues:
        for second, second_needs in clues:
            if second_needs - first_needs == len(second - first):
                safe |= first - second
                mined |= second - first
    return safe, mined


def everything(clues):
    """The tiles that cannot be mines, and those that cannot be safe."""
    tiles = {tile for tiles, _ in clues for tile in tiles}
    possible = set()
    for tile in tiles:
        for mine in (0, 1):
            if (tile, mine) not in possible:
                possible.update(_a_way([], clues, tile, mine).items())
    return tuple({tile for tile in tiles if (tile, mine) not in possible} for mine in (1, 0))


def _a_way(begun, others, tile, mine):
    """A choice for a tile, extended to meet every clue that is linked to it. Empty if none can."""
    begun = begun + [clue for clue in others if tile in clue[0]]
    others = [clue for clue in others if tile not in clue[0]]
    begun = [(tiles - {tile}, needs - mine * (tile in tiles)) for tiles, needs in begun]
    if not all(0 <= needs <= len(tiles) for tiles, needs in begun):
        return {}
    begun = [clue for clue in begun if clue[0]]
    if not begun:
        return {tile: mine}
    forced = [tiles for tiles, needs in begun if needs in (0, len(tiles))]
    then = min(forced[0] if forced else begun[0][0])
    way = _a_way(begun, others, then, 0) or _a_way(begun, others, then, 1)
    return way and way | {tile: mine}


def clears(rows, columns, mines, start):
    """Whether single numbers, pairs and the last mine clear a board."""
    mines = set(mines)
    unknown, _ = play(rows, columns, mines, start, (singles, pairs))
    return unknown <= mines or not unknown & mines


def keeps_grade(grade, rows, columns, mines, start):
    """Whether a board is cleared without the mine total, and stalls as often as it promises."""
    if grade == "tricky":
        rules, stalls = (singles, pairs), 2 + len(mines) // 15
    else:
        rules, stalls = (singles, pairs, everything), 1 + len(mines) // 40
    unknown, used = play(rows, columns, mines, start, rules)
    return unknown <= mines and used[rules[-1]] >= stalls


def confirms_grade(grade, layout, start):
    grid = layout.grid
    mines = set(map(grid.place, layout.mines))
    opens = layout.numbers[start] == 0
    return opens and keeps_grade(grade, grid.rows, grid.columns, mines, grid.place(start))


def confirms(layout, first):
    """Whether a layout starts with an opening and needs no guess."""
    grid = layout.grid
    mines = map(grid.place, layout.mines)
    return layout.numbers[first] == 0 and clears(grid.rows, grid.columns, mines, grid.place(first))
