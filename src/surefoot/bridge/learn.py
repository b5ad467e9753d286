"""Verbs for Learn and for practice. The puzzle that is open is kept here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.advice import next_step
from surefoot.coach.mastery import skill_shown
from surefoot.coach.practice.rows import DIFFICULTY, went_well
from surefoot.coach.sources import GUESSES, MIXED
from surefoot.coach.standing import MOST_GAMES, RECENT_GAMES, standings
from surefoot.coach.words import practice as words
from surefoot.coach.words.advice import STILL_STUDYING, STUDIES_REFUSED, UNREADABLE
from surefoot.dealer.random import Random
from surefoot.errors import NotFoundError, StorageError
from surefoot.referee import studies
from surefoot.referee.notebook import Notebook
from surefoot.referee.sitting import begin_sitting

if TYPE_CHECKING:
    from typing import Any

    from surefoot.coach.practice.attempt import Attempt
    from surefoot.contract.common import Words
    from surefoot.contract.learn import Home, Practice
    from surefoot.contract.play import Now
    from surefoot.contract.storage import Study
    from surefoot.jobs import Job
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf
    from surefoot.referee.sitting import Sitting


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._notebook = Notebook()
        self._sitting: Sitting | None = None
        self._attempt: Attempt | None = None

    def home(self, today: str) -> Task[Home]:
        scores = {}
        for id in sorted(DIFFICULTY) + [GUESSES, MIXED]:
            scores[id] = yield from self._notebook.read_or_recall(id)
        recent, due, step = [], None, None
        failure: Words | None
        try:
            recent = yield from studies.latest(MOST_GAMES)
            due = len((yield from self._notebook.due(today)))
            behind = yield from studies.pending(self._shelf)
            refused = behind and self._shelf.studies_refused
            waiting = behind and not refused and len(recent) < RECENT_GAMES
            step = STILL_STUDYING if waiting else next_step(recent, _practised(scores, recent))
            failure = STUDIES_REFUSED if refused else None
        except StorageError as error:
            failure = {"title": UNREADABLE, "text": str(error)}
        return {
            "next": step,
            "failure": failure,
            "isNew": not recent,
            "offers": words.offers(scores[MIXED], due, scores[GUESSES], today),
            "skills": [skill_shown(each, scores[each.skill]) for each in standings(recent)],
        }

    def pose(self, source: str, afresh: bool, now: Now) -> Task[Practice]:
        """The next puzzle of the sitting, or `afresh` the first of a new one."""
        self._attempt = None
        if afresh or self._sitting is None:
            self._sitting = None
            self._sitting = yield from begin_sitting(
                source, self._shelf, self._notebook, now["day"]
            )
        self._attempt = yield from self._sitting.pose(Random(int(now["seed"], 16)), now)
        return self._shown(self._sitting)

    def pick(self, tile: int, flag: bool, took: int, now: Now) -> Task[Practice]:
        """Tap or `flag` a tile, so many milliseconds after the puzzle was shown."""
        sitting, attempt = self._open()
        return (yield from self._counting(sitting, attempt, attempt.pick(tile, flag), took, now))

    def help(self, now: Now) -> Task[Practice]:
        sitting, attempt = self._open()
        return (yield from self._counting(sitting, attempt, attempt.help(), 0, now))

    def _open(self) -> tuple[Sitting, Attempt]:
        if self._sitting is None or self._attempt is None:
            raise NotFoundError(words.PUZZLE_LOST)
        return self._sitting, self._attempt

    def _counting(
        self, sitting: Sitting, attempt: Attempt, step: Job[None], took: int, now: Now
    ) -> Task[Practice]:
        """Take a step, and count the attempt if that settles it."""
        yield from step
        if attempt.earned is not None and not attempt.counted:
            attempt.counted = True
            yield from sitting.count(attempt.earned, took, now)
        return self._shown(sitting)

    def _shown(self, sitting: Sitting) -> Practice:
        return {
            "heading": sitting.heading,
            "score": sitting.score,
            "speed": sitting.speed,
            "unsaved": words.UNSAVED if self._notebook.unsaved else None,
            "puzzle": self._attempt.to_json() if self._attempt else None,
            "ending": None if self._attempt else sitting.ending,
        }


def _practised(scores: dict[str, Any], recent: list[Study]) -> list[str]:
    """What has been practised well since the last game."""
    since = recent[0]["date"] if recent else 0
    return [
        id for id, row in scores.items() if id != MIXED and row["date"] > since and went_well(row)
    ]
