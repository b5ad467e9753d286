"""The rules, against a reference written the slow and obvious way."""

from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.rules.board import Board
from surefoot.rules.grid import Grid
from surefoot.rules.layout import Layout


class Reference:
    def __init__(self, rows, columns, mines):
        self.tiles = [(row, column) for row in range(rows) for column in range(columns)]
        self.mines, self.opened, self.flags = set(mines), set(), set()

    def around(self, a):
        return {b for b in self.tiles if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1}

    def number(self, tile):
        return len(self.around(tile) & self.mines)

    def status(self):
        if self.opened & self.mines:
            return "lost"
        if len(self.opened | self.mines) == len(self.tiles):
            return "won"
        return "playing" if self.opened else "ready"

    def open(self, tile):
        if tile not in self.flags | self.opened:
            self.opened.add(tile)
            if tile not in self.mines and self.number(tile) == 0:
                for other in self.around(tile):
                    self.open(other)

    def flag(self, tile):
        if tile not in self.opened:
            self.flags ^= {tile}

    def chord(self, tile):
        if tile in self.opened and len(self.around(tile) & self.flags) == self.number(tile):
            for other in self.around(tile):
                self.open(other)

    def face(self, tile):
        mine, lost = tile in self.mines, self.status() == "lost"
        if tile in self.opened:
            return "X" if mine else str(self.number(tile))
        if tile in self.flags or self.status() == "won":
            return "W" if lost and not mine else "F"
        return "*" if lost and mine else "H"


@st.composite
def games(draw):
    grid = Grid(draw(st.integers(1, 6)), draw(st.integers(2, 6)))
    tiles = st.integers(0, grid.size - 1)
    mines = draw(st.sets(tiles, min_size=1, max_size=max(1, grid.size // 4)))
    actions = st.sampled_from(["open", "flag", "flag", "chord", "chord"])
    return grid, mines, draw(st.lists(st.tuples(actions, tiles), min_size=10, max_size=60))


@settings(max_examples=200)
@given(games())
def test_any_moves_give_what_the_reference_gives(game):
    grid, mines, moves = game
    board = Board(grid, len(mines), Layout(grid, mines))
    reference = Reference(grid.rows, grid.columns, map(grid.place, mines))
    for action, tile in moves:
        before = board.faces()
        if reference.status() in ("ready", "playing"):
            getattr(reference, action)(grid.place(tile))
        changed = getattr(board, action)(tile)
        after = board.faces()
        assert after == "".join(map(reference.face, reference.tiles))
        assert board.status == reference.status()
        assert board.mines_left == len(mines) - after.count("F") - after.count("W")
        if not board.finished:
            assert sorted(changed) == [at for at in range(grid.size) if before[at] != after[at]]
