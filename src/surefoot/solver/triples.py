"""Three numbers: the overlap of one number with two others that share no tile.

Two numbers that share no tile act as one, which needs the mines of both. So the rule for a
pair applies, with the two on either side of it. The cost is a sum for each two of a number's
partners; their tiles are compared only where the sum fits.
"""

from surefoot.solver.deductions import Clue, Overlap
from surefoot.solver.skills import THREE_NUMBERS


class _Partner:
    """A clue beside the centre, and what it says of the tiles that the two share."""

    def __init__(self, clue: Clue, centre: Clue) -> None:
        shared = len([tile for tile in clue.unknown if tile in centre.unknown])
        self.clue = clue
        self.least_mines = clue.needs - (len(clue.unknown) - shared)
        self.least_safe = shared - clue.needs


def triples(centre: Clue, partners: list[Clue]) -> list[Overlap]:
    """The steps in which two partners use up all the mines of a clue, or all its safe tiles."""
    weighed = [_Partner(clue, centre) for clue in partners]
    safe = len(centre.unknown) - centre.needs
    steps = []
    for at, first in enumerate(weighed):
        for second in weighed[:at]:
            takes_mines = first.least_mines + second.least_mines == centre.needs
            if takes_mines or first.least_safe + second.least_safe == safe:
                two = [second.clue, first.clue]
                if set(first.clue.unknown).isdisjoint(second.clue.unknown):
                    lows, highs = ([centre], two) if takes_mines else (two, [centre])
                    steps.append(Overlap(THREE_NUMBERS, lows, highs))
    return [step for step in steps if step.mines or step.safe]
