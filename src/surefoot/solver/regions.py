"""Splitting the frontier into regions that share no clue, and so can be counted apart.

Tiles that touch the same clues are interchangeable and form a *group*. A region that no
move has touched keeps its count.
"""

from surefoot.jobs import Job
from surefoot.solver.budget import Budget
from surefoot.solver.frontier import UNDECIDED, Frontier
from surefoot.solver.sweep import Group, count_region

_STEPS_PER_CLUE = 25


def count_regions(frontier: Frontier, budget: Budget) -> Job[None]:
    """Bring `frontier.regions` up to date."""
    regions = []
    stale: set[int] = set()
    for start in frontier.changed:
        if frontier.room[start] and start not in stale:
            groups_of = yield from _explore(frontier, start, budget)
            groups = yield from _in_sweep_order(groups_of, start, budget)
            regions.append((yield from count_region(groups, frontier.need, frontier.room, budget)))
            stale.update(groups_of)
    stale.update(frontier.changed)
    regions += [region for region in frontier.regions if region.clues.isdisjoint(stale)]
    frontier.regions, frontier.changed = regions, []


def _explore(frontier: Frontier, start: int, budget: Budget) -> Job[dict[int, list[Group]]]:
    """The groups around each clue of the region that holds `start`."""
    known, room, neighbours = frontier.known, frontier.room, frontier.grid.neighbours
    groups_of: dict[int, list[Group]] = {start: []}
    grouped = set()
    waiting = [start]
    for clue in waiting:
        groups = groups_of[clue]
        for tile in neighbours[clue]:
            if known[tile] != UNDECIDED or tile in grouped:
                continue
            grouped.add(tile)
            clues = [other for other in neighbours[tile] if room[other]]
            for group in groups:
                if group.clues == clues:
                    group.tiles.append(tile)
                    break
            else:
                group = Group([tile], clues)
                for other in clues:
                    if other in groups_of:
                        groups_of[other].append(group)
                    else:
                        groups_of[other] = [group]
                        waiting.append(other)
        if budget.spend(_STEPS_PER_CLUE):
            yield budget.progress
    return groups_of


def _in_sweep_order(
    groups_of: dict[int, list[Group]], start: int, budget: Budget
) -> Job[list[Group]]:
    """An order that leaves few clues half-finished: always finish the one nearest to done."""
    order = []
    begun = [start]
    seen = {start}
    while begun:
        if budget.spend(len(begun)):
            yield budget.progress
        clue = min(begun, key=lambda clue: len(groups_of[clue]))
        for group in groups_of[clue][:]:
            order.append(group)
            for other in group.clues:
                if other not in seen:
                    seen.add(other)
                    begun.append(other)
                groups_of[other].remove(group)
                if not groups_of[other]:
                    begun.remove(other)
    return order
