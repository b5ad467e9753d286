"""Why no layout fits a position: a few numbers that clash, or the mine total."""

from surefoot.jobs import Job
from surefoot.rules.position import Position
from surefoot.solver.clashes import ClashSearch
from surefoot.solver.frontier import Frontier

_WORK_LIMIT = 500_000


class NoLayoutError(Exception):
    """No layout fits. `coach.analysis` puts the cause in words."""


class ClashError(NoLayoutError):
    """Some `clues` cannot all be right. Unless `complete`, the rest of them were not found."""

    def __init__(self, clues: list[int], complete: bool) -> None:
        self.clues = clues
        self.complete = complete


class TotalError(NoLayoutError):
    """The numbers agree, on layouts with from `fewest` to `most` mines, but not with the total."""

    def __init__(self, fewest: int, most: int) -> None:
        self.fewest = fewest
        self.most = most


def find_fault(position: Position, frontier: Frontier, clue: int | None) -> Job[NoLayoutError]:
    """The error for a contradiction at a clue, or with none, at a counted frontier's total."""
    if clue is not None:
        clash = yield from ClashSearch(position, {}, _WORK_LIMIT).around([clue])
        return ClashError(clash or [clue], bool(clash))
    fewest = position.mines - frontier.mines_left
    most = fewest + frontier.undecided
    for region in frontier.regions:
        fewest += region.fewest
        most -= region.size - (region.fewest + len(region.ways) - 1)
    return TotalError(fewest, most)
