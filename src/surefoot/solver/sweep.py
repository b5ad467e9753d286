"""Counting one region's layouts without listing them.

Take the groups in turn, and choose how many mines each holds. All that the later groups
need to know is the *state*: what each half-finished clue still needs. Choices that reach
the same state merge, so the layouts are the paths through a small layered graph, and the
cost follows the number of states. That grows with the frontier's width, not its length.

Two things are packed into single integers, so that the inner loops are plain arithmetic:

- A state has four bits for each half-finished clue. A need is at most 7, so the fourth bit
  is a guard, which is set just when a subtraction or addition leaves that range.
- A tally of paths has one wide field for each number of mines. Shifting it adds mines, and
  multiplying two tallies joins every path of one to every path of the other.
"""

from __future__ import annotations

from typing import TypeAlias

from surefoot.jobs import Job
from surefoot.solver.budget import Budget
from surefoot.solver.contradiction import ContradictionError
from surefoot.solver.integers import binomial, bits_to_hold

Edge: TypeAlias = tuple["State", int, "State"]
"""From a state, by so many mines in a group, to a state of the next layer."""

_WAYS = [[binomial(tiles, mines) for mines in range(tiles + 1)] for tiles in range(9)]
_STEPS_PER_STATE = 16
"""More than its time alone is worth, as states are also what fills the memory."""
_BITS_PER_STEP = 400
"""Arithmetic on longer tallies than this counts as more than one step. In the browser, finding
memory for each long result costs more than working it out."""


class Group:
    """Undecided tiles that touch exactly the same clues."""

    def __init__(self, tiles: list[int], clues: list[int]) -> None:
        self.tiles = tiles
        self.clues = clues


class State:
    """Packed `needs`, with the number of `paths` to them and the `fewest` mines on any.

    Tallies count only the mines beyond the fewest, which keeps them short.
    """

    before = 0
    """The tally of the paths from the start to here."""
    after = 0
    """The tally of the paths from here to the end."""

    def __init__(self, needs: int, paths: int, fewest: int) -> None:
        self.needs = needs
        self.paths = paths
        self.fewest = fewest


class Region:
    """A region's layouts by the mines that they use: index 0 stands for the `fewest`.

    `ways` counts them all, and `mined[i]` those with a mine on any one tile of `groups[i]`.
    """

    def __init__(self, sweep: _Sweep, ways: list[int], mined: list[list[int]]) -> None:
        self.groups = sweep.groups
        self.layers = sweep.layers
        self.clues = {clue for group in sweep.groups for clue in group.clues}
        self.size = sum([len(group.tiles) for group in sweep.groups])
        self.fewest = sweep.end.fewest
        self.ways = ways
        self.mined = mined


def count_region(
    groups: list[Group], need: bytearray, room: bytearray, budget: Budget
) -> Job[Region]:
    """Count groups in the order given. Each clue has `need[clue]` mines in `room[clue]` tiles."""
    sweep = _Sweep(groups)
    yield from sweep.chart(_masks(groups, need, room), budget)
    ways, mined = yield from sweep.count(budget)
    return Region(sweep, ways, mined)


class _Sweep:
    """The graph of a region: `layers[i]` holds the edges that decide `groups[i]`."""

    def __init__(self, groups: list[Group]) -> None:
        self.groups = groups
        self.layers: list[list[Edge]] = []
        self.start = self.end = State(0, 1, 0)

    def chart(self, masks: list[tuple[int, int, int]], budget: Budget) -> Job[None]:
        """Find every state that can be reached, layer by layer."""
        states = [self.start]
        for group, (begun, ones, slack) in zip(self.groups, masks):
            guards, ways = ones << 3, _WAYS[len(group.tiles)]
            reached: dict[int, State] = {}
            edges = []
            for state in states:
                if budget.spend(_STEPS_PER_STATE):
                    yield budget.progress
                needs = state.needs + begun
                for mines, count in enumerate(ways):
                    if needs & guards:
                        break
                    if not (needs + slack) & guards:
                        target = reached.get(needs)
                        if target is None:
                            target = reached[needs] = State(needs, 0, state.fewest + mines)
                        elif state.fewest + mines < target.fewest:
                            target.fewest = state.fewest + mines
                        target.paths += state.paths * count
                        edges.append((state, mines, target))
                    needs -= ones
            if not reached:
                raise ContradictionError(group.clues[0])
            self.layers.append(edges)
            states = list(reached.values())
        self.end = states[0]

    def count(self, budget: Budget) -> Job[tuple[list[int], list[list[int]]]]:
        """The layouts by mines used: all of them, and for each group those with a given mine."""
        width = bits_to_hold(self.end.paths)
        yield from self._tally_backward(width, budget)
        total = _unpack(self.start.after, width)
        steps_per_edge = 1 + (width * len(total) // _BITS_PER_STEP) ** 2
        self.start.before = 1
        mined = []
        for group, edges in zip(self.groups, self.layers):
            size, tally = len(group.tiles), 0
            ways = _WAYS[size]
            for state, mines, target in edges:
                extra = state.fewest + mines - target.fewest
                through = state.before * ways[mines] << extra * width
                target.before += through
                if mines:
                    tally += through * target.after * mines
                    if budget.spend(steps_per_edge):
                        yield budget.progress
            mined.append(_unpack(tally // size, width))
        return total, mined

    def _tally_backward(self, width: int, budget: Budget) -> Job[None]:
        """Fill in each state's `after`, and drop the edges that lead to dead ends."""
        self.end.after, steps_per_edge = 1, 1
        for at in range(len(self.groups) - 1, -1, -1):
            ways = _WAYS[len(self.groups[at].tiles)]
            self.layers[at] = edges = [edge for edge in self.layers[at] if edge[2].after]
            if edges[0][2].after >> steps_per_edge * _BITS_PER_STEP:
                steps_per_edge += 1
            if budget.spend(len(edges) * steps_per_edge):
                yield budget.progress
            for state, mines, target in edges:
                extra = state.fewest + mines - target.fewest
                state.after += target.after * ways[mines] << extra * width


def _masks(groups: list[Group], need: bytearray, room: bytearray) -> list[tuple[int, int, int]]:
    """For each group, three numbers laid out like a state, in the fields of its clues.

    They are the needs of the clues that it begins; a 1 in each field; and the slack, which
    trips a guard when added to a need greater than the clue's later groups can hold.
    """
    masks = []
    field: dict[int, int] = {}
    unswept: dict[int, int] = {}
    spare: list[int] = []
    for group in groups:
        begun = ones = slack = 0
        for clue in group.clues:
            if clue not in field:
                field[clue] = spare.pop() if spare else 1 << 4 * len(field)
                unswept[clue] = room[clue]
                begun += field[clue] * need[clue]
            unswept[clue] -= len(group.tiles)
            ones += field[clue]
            slack += field[clue] * (7 - unswept[clue])
        for clue in group.clues:
            if not unswept[clue]:
                spare.append(field.pop(clue))
        masks.append((begun, ones, slack))
    return masks


def _unpack(tally: int, width: int) -> list[int]:
    counts = []
    mask = (1 << width) - 1
    while tally:
        counts.append(tally & mask)
        tally >>= width
    return counts
