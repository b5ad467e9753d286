"""The search for a few numbers that cannot all be met.

It shows where an impossible position is wrong. It also finds the numbers to thank for a tile
that only the exact count settles: they are those that clash once the opposite is supposed.

Take in more and more linked numbers until they clash by themselves, then drop each one that
the clash does not need. The cost is one count of those numbers for each of them.
"""

from surefoot.errors import TooComplexError
from surefoot.jobs import Job
from surefoot.rules.position import Position
from surefoot.solver.budget import Budget
from surefoot.solver.contradiction import ContradictionError
from surefoot.solver.frontier import SHOWN, SURE_MINE, SURE_SAFE, UNDECIDED, Frontier
from surefoot.solver.regions import count_regions

_STEPS_PER_CLUE = 20


class ClashSearch:
    """`given` says of some covered tiles whether they are mines. The mine total is left out."""

    def __init__(self, position: Position, given: dict[int, bool], work_limit: int) -> None:
        self._numbers = position.numbers
        self._budget = Budget(work_limit)
        self._blank = Frontier(position)
        for tile, mine in given.items():
            self._blank.decide(tile, SURE_MINE if mine else SURE_SAFE)

    def around(self, suspects: list[int]) -> Job[list[int]]:
        """Numbers that clash, among the suspects and those linked to them, in rising order.

        At the work limit it gives the smallest clash so far, which may be none.
        """
        clash: list[int] = []
        try:
            while not (yield from self._clash(suspects)):
                wider = self._widen(suspects)
                if len(wider) == len(suspects):
                    return []
                suspects = wider
            clash = suspects
            for suspect in reversed(suspects):
                others = [other for other in clash if other != suspect]
                if (yield from self._clash(others)):
                    clash = others
        except TooComplexError:
            pass
        return sorted(clash)

    def _clash(self, clues: list[int]) -> Job[bool]:
        frontier, budget = self._blank.copy(), self._budget
        try:
            for clue in clues:
                frontier.read(clue, self._numbers[clue])
                if budget.spend(_STEPS_PER_CLUE):
                    yield budget.progress
            yield from count_regions(frontier, budget)
        except ContradictionError:
            return True
        return False

    def _widen(self, clues: list[int]) -> list[int]:
        """Some numbers, followed by those that share an undecided tile with one of them."""
        known, neighbours = self._blank.known, self._blank.grid.neighbours
        wider, seen = clues[:], set(clues)
        for clue in clues:
            for tile in neighbours[clue]:
                if known[tile] == UNDECIDED:
                    for other in neighbours[tile]:
                        if other not in seen and known[other] == SHOWN:
                            seen.add(other)
                            wider.append(other)
        return wider
