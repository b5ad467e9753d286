"""How well each skill is known, from the latest games and the latest practice together."""

from surefoot.coach.standing import Standing
from surefoot.coach.words.advice import NEW, evidence
from surefoot.coach.words.numbers import duration
from surefoot.coach.words.skills import NAMES
from surefoot.contract.learn import Skill
from surefoot.contract.storage import Score

_FULL_WEIGHT = 10
"""Games and practice each count as this many tries at most."""

_FEWEST_TRIES = 3


def skill_shown(standing: Standing, score: Score) -> Skill:
    """`known` is the share of tries that went well: in a game, neither slow nor missed."""
    timed, names = standing.timed, NAMES[standing.skill]
    met = timed["moves"] + standing.misses
    weight = min(met, _FULL_WEIGHT)
    fluent = 100 * weight * (timed["moves"] - timed["slow"]) // max(met, 1)
    right = [time for time in score["recent"] if time]
    tries = weight + len(score["recent"])
    time = standing.each if timed["moves"] else sum(right) // max(len(right), 1)
    return {
        "skill": standing.skill,
        "label": names.label,
        "diagram": names.diagram,
        "known": (fluent + 100 * len(right)) // tries if tries >= _FEWEST_TRIES else None,
        "time": duration(time) if time else "–" if tries else NEW,
        "evidence": evidence(met, len(right), len(score["recent"])),
    }
