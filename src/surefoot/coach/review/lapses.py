"""What there is to learn from a game: its lapses, where its time went, and why it was lost."""

from surefoot.coach.review.findings import Findings
from surefoot.coach.review.judge import FORCED, KNOWN_MINE, NEEDLESS, SURE
from surefoot.coach.review.pace import CROSSING, HINTS
from surefoot.contract.storage import Charge
from surefoot.rules.clock import HINT_PENALTY
from surefoot.rules.record import CHORD, HINT
from surefoot.solver.skills import SINGLE_NUMBERS, SKILL_NAMED

BAD_LUCK = "bad luck"
RISKY_GUESS = "risky guess"
WRONG_FLAG = "chord on a wrong flag"
CAUSES = (BAD_LUCK, RISKY_GUESS, NEEDLESS, KNOWN_MINE, WRONG_FLAG)


class Lapse:
    """A `move` at which the player did not see, or was slow to see, what a `skill` said of a tile.

    A *miss* ended in a mistake or a hint, and any other lapse is a stall. The `cost` of a
    mistake is the time played so far, times its chance of throwing that away.
    """

    def __init__(self, move: int, skill: str, tile: int, cost: int, is_miss: bool) -> None:
        self.move = move
        self.skill = skill
        self.tile = tile
        self.cost = cost
        self.is_miss = is_miss


def lapses(findings: Findings) -> list[Lapse]:
    """Those that can be practised, in the order of their moves."""
    found = [_lapse_at(findings, move) for move in range(len(findings.judgements))]
    return [lapse for lapse in found if lapse and SKILL_NAMED[lapse.skill].has_drill]


def costliest(findings: Findings, most: int) -> list[Lapse]:
    """The lapses that cost most, the earlier first among equals."""
    return sorted(lapses(findings), key=lambda lapse: (-lapse.cost, lapse.move))[:most]


def charges(findings: Findings) -> dict[str, Charge]:
    """The game's time by its use. It all adds up to the time on the clock."""
    charged: dict[str, Charge] = {}

    def charge_for(use: str) -> Charge:
        if use not in charged:
            charged[use] = no_charge()
        return charged[use]

    for timing in findings.pace.move_times:
        charge = charge_for(timing.use)
        charge["time"] += timing.length - timing.crossing
        charge["moves"] += 1
        charge["lost"] += timing.lost
        charge["slow"] += timing.is_slow
    charge_for(CROSSING)["time"] = sum([timing.crossing for timing in findings.pace.move_times])
    charge_for(HINTS)["time"] += findings.timeline.game.penalty
    for lapse in lapses(findings):
        if lapse.is_miss:
            charge_for(lapse.skill)["misses"] += 1
            charge_for(lapse.skill)["risked"] += lapse.cost
    return charged


def no_charge() -> Charge:
    return {"moves": 0, "time": 0, "lost": 0, "slow": 0, "misses": 0, "risked": 0}


def cause_of_loss(findings: Findings) -> str | None:
    """One of `CAUSES`, or None if the game was not lost."""
    fatal = None if findings.fatal is None else findings.judgements[findings.fatal]
    if fatal is None:
        return None
    if fatal.accurate or fatal.kind not in (FORCED, NEEDLESS, KNOWN_MINE):
        return BAD_LUCK
    if findings.timeline.moves[-1].action == CHORD:
        return WRONG_FLAG
    return RISKY_GUESS if fatal.kind == FORCED else fatal.kind


def _lapse_at(findings: Findings, number: int) -> Lapse | None:
    timing, skill = findings.pace.move_times[number], findings.needs.skills[number]
    move, way, judgement = timing.move, findings.overlooked.get(number), findings.judgements[number]
    if way and judgement:
        # A fast player knows the single numbers. To overlook one is a slip, or a choice.
        if way.skill in SINGLE_NUMBERS and findings.pace.is_fast:
            return None
        lives = judgement.survival if judgement.kind == NEEDLESS else 0
        return Lapse(number, way.skill, way.tile, move.time * (SURE - lives) // SURE, True)
    tile = findings.needs.tiles.get(number, move.tile)
    if skill and move.action == HINT:
        return Lapse(number, skill, tile, timing.length + HINT_PENALTY, True)
    if skill and skill not in SINGLE_NUMBERS and timing.is_stall:
        return Lapse(number, skill, tile, timing.lost, False)
    return None
