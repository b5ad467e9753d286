"""What-if chains: suppose a tile a mine, or safe, and follow single numbers to one that fails.

The numbers are followed breadth first, so the failure found is a near one, and only those that
it rests on are kept. A supposition that leads to no failure clears all that it forces, which
then need not be supposed in turn. So trying every tile costs a few visits to each number.
"""

from surefoot.jobs import Job
from surefoot.solver.deductions import Clue, Step
from surefoot.solver.skills import WHAT_IF

LONGEST_CHAIN = 6
"""The most numbers in a chain, the one that fails included."""

_MOST_FOLLOWED = 24
_TILES_BETWEEN_YIELDS = 16


class Link:
    """A `clue` that would force some `tiles` to be mines, or safe, `because` of some others.

    The last link of a chain forces nothing. It would be short of mines if `mine`, and else
    have too many.
    """

    def __init__(self, clue: Clue, mine: bool, because: list[int], tiles: list[int]) -> None:
        self.clue = clue
        self.mine = mine
        self.because = because
        self.tiles = tiles


class WhatIf(Step):
    """The `supposed` tile is not what it was supposed to be, as the `chain` from there fails."""

    def __init__(self, supposed: int, mine: bool, chain: list[Link]) -> None:
        mines, safe = ([], [supposed]) if mine else ([supposed], [])
        super().__init__(WHAT_IF, [link.clue for link in chain], mines, safe)
        self.supposed = supposed
        self.chain = chain
        self.effort += len(chain)


def what_ifs(clues: list[Clue]) -> Job[list[WhatIf]]:
    """The short chains among some undecided clues."""
    touching: dict[int, list[Clue]] = {}
    tiles = []
    for clue in clues:
        for tile in clue.unknown:
            if tile not in touching:
                touching[tile] = []
                tiles.append(tile)
            touching[tile].append(clue)
    steps = []
    for mine in (True, False):
        harmless = set()
        for done, tile in enumerate(tiles):
            if done % _TILES_BETWEEN_YIELDS == 0:
                yield 0.0
            if tile not in harmless:
                would_be = {tile: mine}
                chain = _follow(tile, would_be, touching)
                if not chain:
                    harmless.update([other for other in would_be if would_be[other] == mine])
                elif len(chain) <= LONGEST_CHAIN:
                    steps.append(WhatIf(tile, mine, chain))
    return steps


def _follow(start: int, would_be: dict[int, bool], touching: dict[int, list[Clue]]) -> list[Link]:
    """The chain to a number that fails, if there is one. Adds what is forced to `would_be`."""
    links: list[Link] = []
    waiting = touching[start][:]
    for clue in waiting:  # The list grows as it is walked.
        mines, safe, free = [], [], []
        for tile in clue.unknown:
            if tile not in would_be:
                free.append(tile)
            elif would_be[tile]:
                mines.append(tile)
            else:
                safe.append(tile)
        missing = clue.needs - len(mines)
        if 0 < missing < len(free):
            continue
        mine = missing > 0
        because, forced = (safe, mines + free) if mine else (mines, safe + free)
        if not 0 <= missing <= len(free):
            return _needed(start, links, Link(clue, mine, because, []))
        if free and len(links) < _MOST_FOLLOWED:
            links.append(Link(clue, mine, because, forced))
            for tile in free:
                would_be[tile] = mine
                waiting += touching[tile]
    return []


def _needed(start: int, links: list[Link], failure: Link) -> list[Link]:
    """A failure, after the links that it rests on. A tile is owed to the first that forced it."""
    owed_to = {tile: link for link in reversed(links) for tile in link.tiles}
    chain = [failure]
    for link in reversed(links):
        rests_on = [tile for later in chain for tile in later.because if tile != start]
        if any([owed_to[tile] is link for tile in rests_on]):
            chain.append(link)
    chain.reverse()
    return chain
