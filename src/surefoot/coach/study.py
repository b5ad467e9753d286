"""What the coach keeps of each game, and what some games add up to."""

from typing import Any

from surefoot.coach.metrics import Metrics
from surefoot.coach.review import waste
from surefoot.coach.review.findings import Findings
from surefoot.coach.review.judge import NEEDLESS
from surefoot.coach.review.lapses import (
    CAUSES,
    cause_of_loss,
    charges,
    costliest,
    lost_at,
    no_charge,
)
from surefoot.coach.review.pace import IN_DISGUISE, USES
from surefoot.contract.storage import Charge, Study
from surefoot.rules.board import WON
from surefoot.rules.game import Game
from surefoot.rules.origins import ORIGINS
from surefoot.solver.skills import PATTERNS, REDUCTION

STUDY_VERSION = 2
"""Raise this when a study's meaning changes, and every game is studied again."""

_PUZZLES = 2


def is_coached(game: Game) -> bool:
    """Whether a game says anything of its player. One played from memory or the odds does not."""
    aided = game.record.seen or game.odds_shown
    return game.board.finished and not (game.is_false_start or aided)


def study_of(findings: Findings) -> Study:
    game = findings.timeline.game
    record, metrics, coached = game.record, Metrics(game), is_coached(game)
    level, won = record.level.key, game.board.status == WON
    in_stats = coached and ORIGINS[record.origin].counted
    return {
        "version": STUDY_VERSION,
        "id": record.id,
        "date": record.date,
        "time": game.time,
        "pace": findings.pace.usual,
        "charges": charges(findings),
        "waste": waste.totals(findings.waste),
        "usesFlags": waste.uses_flags(findings.timeline),
        "needless": sum([mistake.kind == NEEDLESS for _, mistake in findings.mistakes()]),
        "puzzles": [[lapse.move, lapse.tile] for lapse in costliest(findings, _PUZZLES)],
        "loss": cause_of_loss(findings),
        "lostAt": lost_at(findings),
        "speed": metrics.speed,
        "coached": record.date if coached else None,
        "level": [level, record.date] if in_stats else None,
        "won": [level, record.date] if in_stats and won else None,
        "flagless": [level, game.time] if game.ranked and coached and won and metrics.nf else None,
    }


def with_disguises_assigned(studies: list[Study]) -> list[Study]:
    """Copies in which each pattern in disguise is charged to the pattern, or else to the disguise.

    It is the pattern's if that gives trouble undisguised too. If it never came undisguised, it is
    the pattern's unless other patterns give trouble in disguise.
    """
    hidden = {pattern: total_of(IN_DISGUISE[pattern], studies) for pattern in PATTERNS}
    assigned = {}
    for pattern in PATTERNS:
        plain = total_of(pattern, studies)
        others = _sum([hidden[other] for other in PATTERNS if other != pattern])
        itself = _gives_trouble(plain) if _tries(plain) else not _gives_trouble(others)
        assigned[IN_DISGUISE[pattern]] = (
            pattern if itself and _gives_trouble(hidden[pattern]) else REDUCTION
        )
    copies: list[Study] = []
    for study in studies:
        charged: dict[str, Charge] = {}
        for use, charge in study["charges"].items():
            use = assigned.get(use, use)
            charged[use] = _sum([charged[use], charge]) if use in charged else charge
        copies.append({**study, "charges": charged})
    return copies


def add_up(studies: list[Study]) -> dict[str, Charge]:
    """What each use of time came to in all of some games."""
    studies = with_disguises_assigned(studies)
    return {use: total_of(use, studies) for use in USES}


def total_of(use: str, studies: list[Study]) -> Charge:
    return _sum([study["charges"][use] for study in studies if use in study["charges"]])


def total_waste(studies: list[Study]) -> dict[str, list[int]]:
    """For each kind, its clicks and their milliseconds."""
    return {
        kind: [sum([study["waste"][kind][part] for study in studies]) for part in (0, 1)]
        for kind in waste.KINDS
    }


def count_losses(studies: list[Study]) -> dict[str, int]:
    causes = [study["loss"] for study in studies]
    return {cause: causes.count(cause) for cause in CAUSES}


def _sum(charged: list[Any]) -> Charge:
    total: Any = {name: sum([charge[name] for charge in charged]) for name in no_charge()}
    added: Charge = total
    return added


def _tries(charge: Charge) -> int:
    return charge["moves"] + charge["misses"]


def _gives_trouble(charge: Charge) -> bool:
    trouble = charge["slow"] + charge["misses"]
    return trouble > 0 and 3 * trouble >= _tries(charge)
