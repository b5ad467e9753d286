"""What took time in one game that need not have: stalls, crossing the board, and wasted clicks."""

from surefoot.coach.review.findings import Findings
from surefoot.coach.review.pace import CROSSING, HINTS, IN_DISGUISE, ROAMING
from surefoot.coach.review.waste import KINDS
from surefoot.rules.clock import HINT_PENALTY
from surefoot.rules.record import HINT
from surefoot.solver.skills import REDUCTION, SINGLE_NUMBERS


class Cost:
    """So many stalls, hints or clicks of one `cause`, their `time`, and the `move` of the worst."""

    def __init__(self, cause: str) -> None:
        self.cause = cause
        self.count = 0
        self.time = 0
        self.move = 0
        self._worst = -1

    def add(self, count: int, time: int, move: int) -> None:
        self.count += count
        self.time += time
        if time > self._worst:
            self._worst, self.move = time, move


def listed_as(use: str) -> str:
    """Both kinds of single number are listed as one use, and so are all patterns in disguise."""
    if use in IN_DISGUISE.values():
        return REDUCTION
    return SINGLE_NUMBERS[0] if use in SINGLE_NUMBERS else use


def time_costs(findings: Findings) -> list[Cost]:
    """What each use of time lost to stalls or hints; and crossing, if that was much."""
    costs: dict[str, Cost] = {}
    crossing = Cost(CROSSING)
    for timing in findings.pace.move_times:
        number, use = timing.move.number, listed_as(timing.use)
        crossing.add(1, timing.crossing, number)
        if timing.move.action == HINT:
            costs.setdefault(HINTS, Cost(HINTS)).add(1, HINT_PENALTY, number)
        elif timing.is_stall and timing.pace is not None:
            costs.setdefault(use, Cost(use)).add(1, timing.lost, number)
    roams = crossing.time and 100 * crossing.time >= ROAMING * findings.timeline.game.time
    return [costs[use] for use in sorted(costs)] + ([crossing] if roams else [])


def click_costs(findings: Findings) -> list[Cost]:
    """Each kind of waste that the game had."""
    costs = {kind: Cost(kind) for kind in KINDS}
    for waste in findings.waste:
        costs[waste.kind].add(len(waste.clicks), waste.time, waste.move)
    return [costs[kind] for kind in KINDS if costs[kind].count]


def dearest(costs: list[Cost]) -> Cost | None:
    return max(costs, key=lambda cost: cost.time) if costs else None
