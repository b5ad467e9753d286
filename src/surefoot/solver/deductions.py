"""The deductions that a person can follow. Each names its clues and its conclusion.

A clue is an open number, less whatever is already known about the tiles around it.
One clue can be satisfied or full, two can overlap, and a few can use up the mines left.
"""

from surefoot.jobs import Job
from surefoot.rules.position import COVERED, Position
from surefoot.solver.skills import COUNT, FULL, OVERLAP, SATISFIED, SKILL_NAMED

_MOST_COUNTED = 24
"""With more unsettled numbers than this, it is too early to count the mines left."""


class Clue:
    """The number that a `tile` `shows`, which still `needs` so many mines among its `unknown`.

    `known` says of each tile that has been proved whether it is a mine.
    """

    def __init__(self, tile: int, shows: int, covered: list[int], known: dict[int, bool]) -> None:
        self.tile = tile
        self.shows = shows
        self.covered = covered
        self.unknown: list[int] = []
        self.mines: list[int] = []
        self.safe: list[int] = []
        for other in covered:
            if other not in known:
                self.unknown.append(other)
            else:
                (self.mines if known[other] else self.safe).append(other)
        self.needs = shows - len(self.mines)

    @property
    def undecided(self) -> bool:
        """Whether the number leaves a choice, and so says nothing by itself."""
        return 0 < self.needs < len(self.unknown)


class Step:
    """A deduction: its `clues` prove some `mines` and `safe` tiles, given some known ones.

    A step that also counts the mines not yet found has that number as `left`.
    """

    def __init__(self, skill: str, clues: list[Clue], mines: list[int], safe: list[int]) -> None:
        self.skill = skill
        self.effort = SKILL_NAMED[skill].effort
        self.clues = clues
        self.mines = mines
        self.safe = safe
        self.given_mines = [] if skill == FULL else distinct([clue.mines for clue in clues])
        self.given_safe = [] if skill == SATISFIED else distinct([clue.safe for clue in clues])
        self.left: int | None = None


class Overlap(Step):
    """The `highs` can be met only if the `shared` tiles hold every mine that the `lows` need.

    Then the tiles that only the highs touch are mines, and those that only the lows do are safe.
    The clues are in the order in which the argument takes them.
    """

    def __init__(self, skill: str, lows: list[Clue], highs: list[Clue]) -> None:
        low_tiles = [tile for low in lows for tile in low.unknown]
        high_tiles = [tile for high in highs for tile in high.unknown]
        mines = [tile for tile in high_tiles if tile not in low_tiles]
        safe = [tile for tile in low_tiles if tile not in high_tiles]
        super().__init__(skill, lows + highs if mines else highs + lows, mines, safe)
        self.lows = lows
        self.highs = highs
        self.shared = [tile for tile in low_tiles if tile in high_tiles]


def distinct(groups: list[list[int]]) -> list[int]:
    """The tiles of some groups, once each, in the order in which they first come."""
    seen = set()
    tiles = []
    for group in groups:
        for tile in group:
            if tile not in seen:
                seen.add(tile)
                tiles.append(tile)
    return tiles


def read_clues(position: Position) -> Job[list[Clue]]:
    """Every number that touches a covered tile, row by row."""
    numbers, neighbours = position.numbers, position.grid.neighbours
    clues = []
    for tile, number in enumerate(numbers):
        if number != COVERED:
            covered = [other for other in neighbours[tile] if numbers[other] == COVERED]
            if covered:
                clues.append(Clue(tile, number, covered, {}))
        if tile % 512 == 511:
            yield 0.0
    return clues


def single(clue: Clue) -> Step | None:
    """A satisfied number needs no more mines; a full one needs all the tiles it has."""
    if not clue.unknown:
        return None
    if clue.needs == 0:
        return Step(SATISFIED, [clue], [], clue.unknown)
    if clue.needs == len(clue.unknown):
        return Step(FULL, [clue], clue.mines + clue.unknown, [])
    return None


def overlap(low: Clue, high: Clue) -> Overlap | None:
    """The step of two numbers, if `high` has just as many tiles to itself as it needs more."""
    if high.needs < low.needs:
        return None
    own = len([tile for tile in high.unknown if tile not in low.unknown])
    if high.needs - low.needs != own or not (own or len(low.unknown) > len(high.unknown)):
        return None
    return Overlap(OVERLAP, [low], [high])


def count(clues: list[Clue], unknown: list[int], left: int) -> Step | None:
    """What follows from the mines `left`, after those of numbers that share no tile.

    If none is over, the other unknown tiles are safe; if one is over for each, all are mines.
    """
    mines_near = sum([clue.needs for clue in clues])
    safe_near = sum([len(clue.unknown) for clue in clues]) - mines_near
    if left > mines_near and len(unknown) - left > safe_near:
        return None
    for apart in _sets_apart(clues):
        taken = {tile for clue in apart for tile in clue.unknown}
        over = left - sum([clue.needs for clue in apart])
        if len(taken) < len(unknown) and over in (0, len(unknown) - len(taken)):
            others = [tile for tile in unknown if tile not in taken]
            mines, safe = (others, []) if over else ([], others)
            return Step(COUNT, apart, mines, safe)
    return None


def _sets_apart(clues: list[Clue]) -> list[list[Clue]]:
    """Sets of clues that share no tile, small ones first: each grown greedily from one clue."""
    sets: list[list[Clue]] = [[]]
    if len(clues) > _MOST_COUNTED:
        return sets
    neediest = [clue for needs in range(8, 0, -1) for clue in clues if clue.needs == needs]
    growing = [[clue] for clue in neediest]
    while growing:
        sets += growing
        grown = []
        for apart in growing:
            taken = {tile for clue in apart for tile in clue.unknown}
            for clue in neediest:
                if taken.isdisjoint(clue.unknown):
                    grown.append(apart + [clue])
                    break
        growing = grown
    return sets
