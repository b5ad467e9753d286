"""Perfect play, once few layouts are left.

Opening a tile loses the layouts that mine it, and splits the rest by the number shown. So
the layouts that can be won from a set are, for the best tile, the sum over its parts. Sets
are bits of an integer. The search is exponential at worst, and is kept short by memory and
by three facts: a safe tile costs nothing, a tile that splits nothing can wait, and no tile
wins more layouts than it survives.
"""

from surefoot.errors import TooComplexError
from surefoot.jobs import Job
from surefoot.solver.budget import Budget
from surefoot.solver.frontier import UNDECIDED
from surefoot.solver.integers import as_key, count_bits
from surefoot.solver.listing import list_layouts
from surefoot.solver.odds import Odds

_DEEPEST = 40
"""The browser's Python cannot recurse much further."""


class Move:
    """A tile, with the layouts in which it is `safe`, and those again for each number shown."""

    def __init__(self, tile: int, safe: int, shows: list[int]) -> None:
        self.tile = tile
        self.safe = safe
        self.shows = shows

    def tells_apart(self, layouts: int) -> bool:
        """Whether it shows more than one number among some layouts, in all of which it is safe."""
        for shown in self.shows:
            part = layouts & shown
            if part:
                return part != layouts
        return False


class Ending:
    """The best `tile`, with how many layouts perfect play `wins` from it and from the safest."""

    def __init__(self, tile: int, wins: int, safest_wins: int) -> None:
        self.tile = tile
        self.wins = wins
        self.safest_wins = safest_wins


def solve_endgame(odds: Odds, safest: int, budget: Budget) -> Job[Ending]:
    """Search a position that has no safe tile, and at most `MOST_BITS` layouts.

    Of tiles that win equally often, the safest is chosen.
    """
    moves = yield from _moves(odds, budget)
    search, layouts = _Search(budget), (1 << odds.total) - 1
    first = next(move for move in moves if move.tile == safest)
    safest_wins = yield from search.after(first, layouts, moves, 0, 0)
    wins, tile = yield from search.best_guess(layouts, moves, safest_wins, 0)
    return Ending(safest if tile is None else tile, wins, safest_wins)


def _moves(odds: Odds, budget: Budget) -> Job[list[Move]]:
    frontier = odds.frontier
    tiles = [tile for tile, known in enumerate(frontier.known) if known == UNDECIDED]
    mined = dict.fromkeys(tiles, 0)
    bit = 1  # Stands for the next layout. `mined` has the layouts that mine each tile.
    for layout in (yield from list_layouts(odds, budget)):
        for tile in layout:
            mined[tile] |= bit
        bit <<= 1
        if budget.spend(1 + len(layout) // 2):
            yield budget.progress
    every_layout, moves = bit - 1, []
    for tile in tiles:
        safe = every_layout ^ mined[tile]
        # `shows[n]` has the layouts with n mines among the neighbours taken so far.
        shows = [safe]
        for other in frontier.grid.neighbours[tile]:
            if other in mined:
                raised = [layouts & mined[other] for layouts in shows]
                kept = [layouts ^ more for layouts, more in zip(shows, raised)]
                shows = [same | more for same, more in zip(kept + [0], [0] + raised)]
        moves.append(Move(tile, safe, [layouts for layouts in shows if layouts]))
        if budget.spend(30):
            yield budget.progress
    return moves


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._losses: dict[int, int] = {}

    def best_guess(
        self, layouts: int, moves: list[Move], to_beat: int, depth: int
    ) -> Job[tuple[int, int | None]]:
        """The most wins and their tile, or else `to_beat` and no tile."""
        best = None
        whole = count_bits(layouts)
        ranked = [(whole - count_bits(layouts & move.safe), at) for at, move in enumerate(moves)]
        for mined, at in sorted(ranked):
            if whole - mined <= to_beat:
                break
            wins = yield from self.after(moves[at], layouts, moves, to_beat, depth)
            if wins > to_beat:
                to_beat, best = wins, moves[at].tile
        return to_beat, best

    def after(
        self, move: Move, layouts: int, moves: list[Move], to_beat: int, depth: int
    ) -> Job[int]:
        """The wins after a move. It stops early once they cannot exceed `to_beat`."""
        at_most = count_bits(layouts & move.safe)
        for shown in move.shows:
            part = layouts & shown
            if part & (part - 1):  # It has two layouts or more. A single one is always won.
                key = as_key(part)
                if key not in self._losses:
                    wins = yield from self._solve(part, moves, depth + 1)
                    self._losses[key] = count_bits(part) - wins
                at_most -= self._losses[key]
                if at_most <= to_beat:
                    break
        return at_most

    def _solve(self, layouts: int, moves: list[Move], depth: int) -> Job[int]:
        """How many of some layouts can be won. A safe move that splits them is made at once."""
        if depth > _DEEPEST:
            raise TooComplexError
        if self._budget.spend(10 + 2 * len(moves)):
            yield self._budget.progress
        splitting: list[Move] = []
        for at, move in enumerate(moves):
            safe = layouts & move.safe
            if not safe or not move.tells_apart(safe):
                continue
            if safe == layouts:
                return (yield from self.after(move, layouts, splitting + moves[at + 1 :], 0, depth))
            splitting.append(move)
        wins, _ = yield from self.best_guess(layouts, splitting, 1, depth)
        return wins
