"""Listing every layout of a position that has few.

The regions' graphs are walked end to end, followed by the outside tiles. A walk is kept only
if it can still use exactly the mines left, so the cost follows the number of layouts.
"""

from surefoot.jobs import Job
from surefoot.solver.budget import Budget
from surefoot.solver.odds import Odds
from surefoot.solver.sweep import State


def list_layouts(odds: Odds, budget: Budget) -> Job[list[tuple[int, ...]]]:
    """Each layout, as its mines among the undecided tiles. They come in no set order."""
    frontier, idle = odds.frontier, State(0, 1, 0)
    layers = [
        (group.tiles, edges)
        for region in frontier.regions
        for group, edges in zip(region.groups, region.layers)
    ]
    layers += [([tile], [(idle, 0, idle), (idle, 1, idle)]) for tile in odds.outside_tiles()]

    # Backward: bit m of `usable[needs]` says that the later layers can hold m mines.
    usables = [{0: 1}]
    for _, edges in reversed(layers):
        usable: dict[int, int] = {}
        for state, mines, target in edges:
            usable[state.needs] = usable.get(state.needs, 0) | usables[-1][target.needs] << mines
        usables.append(usable)
        if budget.spend(len(edges)):
            yield budget.progress
    usables.pop()

    walks: dict[int, list[tuple[int, ...]]] = {0: [()]}
    for tiles, edges in layers:
        usable, subsets = usables.pop(), _subsets(tiles)
        longer: dict[int, list[tuple[int, ...]]] = {}
        for state, mines, target in edges:
            left, can_hold = frontier.mines_left - mines, usable[target.needs]
            longer.setdefault(target.needs, []).extend(
                [
                    walk + subset
                    for walk in walks[state.needs]
                    if len(walk) <= left and can_hold >> left - len(walk) & 1
                    for subset in subsets[mines]
                ]
            )
        walks = longer
        if budget.spend(len(edges) + sum([len(some) for some in walks.values()])):
            yield budget.progress
    return walks[0]


def _subsets(tiles: list[int]) -> list[list[tuple[int, ...]]]:
    """The subsets of some tiles, by size."""
    subsets: list[list[tuple[int, ...]]] = [[()]]
    for tile in tiles:
        grown = [[subset + (tile,) for subset in same_size] for same_size in subsets]
        subsets = [old + new for old, new in zip(subsets + [[]], [[]] + grown)]
    return subsets
