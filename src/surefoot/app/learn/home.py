"""What Learn shows: the next step, the sources of practice, and how well each skill is known."""

from typing import Any

from surefoot.app import studies
from surefoot.app.context import Context
from surefoot.app.learn.sources import OFFERED, SOURCES, read_progress
from surefoot.app.storage.requests import Task
from surefoot.coach.advice import CLICKS, GUESSES, MIXED, basis_of, next_step, while_studying
from surefoot.coach.practice.progress import DIFFICULTY, went_well
from surefoot.coach.skill_levels import MOST_GAMES, RECENT_GAMES, SkillLevel, skill_levels
from surefoot.coach.words import advice as words
from surefoot.coach.words.numbers import duration
from surefoot.coach.words.skills import NAMES
from surefoot.contract.common import Words
from surefoot.contract.learn import Home, Offer, Skill
from surefoot.contract.storage import Score, Study
from surefoot.errors import StorageError

_FULL_WEIGHT = 10
"""In how well a skill is known, games and practice each count as this many tries at most."""

_FEWEST_TRIES = 3


class Verbs:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._backlog = context.get(studies.Backlog)

    def home(self, today: str) -> Task[Home]:
        scores = {}
        for id in sorted(DIFFICULTY) + [MIXED, GUESSES, CLICKS]:
            scores[id] = yield from read_progress(self._context, id)
        offers: list[Offer] = []
        for source in OFFERED:
            session = SOURCES[source](self._context, source)
            value, about = yield from session.offer(today)
            offers.append(
                {"source": source, "name": session.heading, "value": value, "about": about}
            )
        recent, step = [], None
        failure: Words | None
        try:
            recent = yield from studies.coached(MOST_GAMES)
            behind = yield from self._backlog.first()
            blocked = behind and self._backlog.is_blocked
            waiting = behind and not blocked and len(recent) < RECENT_GAMES
            step = while_studying() if waiting else next_step(recent, _practised(scores, recent))
            failure = words.STUDIES_REFUSED if blocked else None
        except StorageError as error:
            failure = {"title": words.UNREADABLE, "text": str(error)}
        return {
            "next": step,
            "failure": failure,
            "isNew": not recent,
            "offers": offers,
            "skills": [_skill(level, scores[level.skill]) for level in skill_levels(recent)],
        }


def _practised(scores: dict[str, Any], recent: list[Study]) -> list[str]:
    """What has been practised well since the advice was made from these games."""
    basis = basis_of(recent)
    return [id for id, row in scores.items() if went_well(row, basis)]


def _skill(level: SkillLevel, score: Score) -> Skill:
    """`known` is the share of tries that went well: in a game, neither slow nor missed."""
    timed, names = level.timed, NAMES[level.skill]
    met = timed["moves"] + level.misses
    weight = min(met, _FULL_WEIGHT)
    fluent = 100 * weight * (timed["moves"] - timed["slow"]) // max(met, 1)
    right = [time for time in score["recent"] if time]
    tries = weight + len(score["recent"])
    time = level.each if timed["moves"] else sum(right) // max(len(right), 1)
    return {
        "skill": level.skill,
        "label": names.label,
        "diagram": names.diagram,
        "known": (fluent + 100 * len(right)) // tries if tries >= _FEWEST_TRIES else None,
        "time": duration(time) if time else "–" if tries else words.NEW,
        "evidence": words.evidence(met, len(right), len(score["recent"])),
    }
