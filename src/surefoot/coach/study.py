"""What the coach keeps of each game, and what some games add up to."""

from typing import Any

from surefoot.coach.metrics import Metrics
from surefoot.coach.review.findings import Findings
from surefoot.coach.review.lapses import CAUSES, cause_of_loss, charges, costliest, no_charge
from surefoot.coach.review.pace import USES
from surefoot.contract.storage import Charge, Study
from surefoot.rules.board import WON
from surefoot.rules.origins import ORIGINS

STUDY_VERSION = 1
"""Raise this when a study's meaning changes, and every game is studied again."""

_PUZZLES = 2


def study_of(findings: Findings) -> Study:
    """Moves made from memory, or with the odds shown, say nothing about the player's skills."""
    game = findings.timeline.game
    record, metrics, origin = game.record, Metrics(game), ORIGINS[game.record.origin]
    level, unaided = record.level.key, not (record.seen or game.odds_shown)
    won = game.board.status == WON and unaided
    return {
        "version": STUDY_VERSION,
        "id": record.id,
        "date": record.date,
        "time": game.time,
        "pace": findings.pace.usual,
        "charges": charges(findings),
        "puzzles": [[lapse.move, lapse.tile] for lapse in costliest(findings, _PUZZLES)],
        "loss": cause_of_loss(findings),
        "speed": metrics.speed,
        "coached": record.date if unaided else None,
        "level": [level, record.date] if origin.counted else None,
        "won": [level, record.date] if origin.counted and won else None,
        "flagless": [level, game.time] if game.ranked and won and metrics.nf else None,
    }


def add_up(studies: list[Study]) -> dict[str, Charge]:
    """What each use of time came to in all of some games."""
    return {use: total_of(use, studies) for use in USES}


def total_of(use: str, studies: list[Study]) -> Charge:
    total: Any = no_charge()
    for study in studies:
        charge: Any = study["charges"].get(use, {})
        for name in total if charge else ():
            total[name] += charge[name]
    charged: Charge = total
    return charged


def count_losses(studies: list[Study]) -> dict[str, int]:
    causes = [study["loss"] for study in studies]
    return {cause: causes.count(cause) for cause in CAUSES}
