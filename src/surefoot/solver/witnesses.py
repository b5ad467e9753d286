"""Which numbers are to thank for a tile that only the exact count settles.

Suppose the opposite of what is known of the tile, and meet the numbers one by one, nearest
first, keeping every way to do so. When no way is left, those numbers are enough; any that
the rest can do without is then dropped. The work is small and bounded. If it is not enough,
the answer is the one that always holds: every number, and the mines left.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.solver.deductions import EXACT, Step, distinct

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.solver.deductions import Clue
    from surefoot.solver.proofs import Prover

_MOST_CLUES = 20
_MOST_WAYS = 150


def exact_step(prover: Prover, tile: int, mine: bool) -> Job[Step]:
    """The step for a tile that the odds show to be certain, once the prover has run out."""
    mines, safe = ([tile], []) if mine else ([], [tile])
    nearby = _nearby(prover, tile)
    clues = nearby[: _needed(nearby, tile, not mine)]
    if not clues:
        return prover.counting(Step(EXACT, prover.undecided(), mines, safe))
    for clue in clues[-2::-1]:
        yield 0.0
        rest = [other for other in clues if other is not clue]
        if _needed(rest, tile, not mine):
            clues = rest
    return Step(EXACT, clues, mines, safe)


def _nearby(prover: Prover, tile: int) -> list[Clue]:
    """The undecided numbers linked to a tile, in the order of a breadth-first search."""
    around = prover.position.grid.neighbours[tile]
    clues = [prover.clues[number] for number in around if number in prover.clues]
    for clue in clues:
        if len(clues) < _MOST_CLUES:
            clues += [other for other in prover.partners(clue) if other not in clues]
    return clues


def _needed(clues: list[Clue], tile: int, mine: bool) -> int:
    """How many of the first clues rule out a supposition about a tile; 0 if they do not.

    A way is the set of mines, as bits, among the tiles that later clues still touch.
    """
    tiles = distinct([[tile]] + [clue.unknown for clue in clues])
    bit = {other: 1 << at for at, other in enumerate(tiles)}
    last = {other: clue for clue in clues for other in clue.unknown}
    ways, placed = {int(mine)}, {tile}
    for at, clue in enumerate(clues):
        for other in clue.unknown:
            if other not in placed:
                placed.add(other)
                ways |= {way | bit[other] for way in ways}
        bits = [bit[other] for other in clue.unknown]
        done = sum([bit[other] for other in clue.unknown if last[other] is clue])
        ways = {way & ~done for way in ways if len([1 for b in bits if way & b]) == clue.needs}
        if not ways:
            return at + 1
        if len(ways) > _MOST_WAYS:
            break
    return 0
