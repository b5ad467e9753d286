"""A session of practice, and the puzzle that is open in it."""

from surefoot.app.context import Context
from surefoot.app.learn.sources import SOURCES, AnyAttempt, PracticeSession
from surefoot.app.storage.requests import Task
from surefoot.coach.words import practice as words
from surefoot.contract.common import Gesture
from surefoot.contract.learn import Practice
from surefoot.contract.play import Now
from surefoot.dealer.random import Random
from surefoot.errors import NotFoundError
from surefoot.jobs import Job


class Verbs:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._session: PracticeSession | None = None
        self._attempt: AnyAttempt | None = None

    def pose(self, source: str, afresh: bool, now: Now) -> Task[Practice]:
        """The next puzzle of the session, or `afresh` the first of a new one."""
        self._attempt, kind = None, source.partition(".")[0]
        if kind not in SOURCES or (kind != source) != (kind == "game"):
            raise NotFoundError(words.no_such_source(source))
        if afresh or self._session is None:
            self._session = SOURCES[kind](self._context, source)
        session = self._session
        self._attempt = yield from session.next_puzzle(Random(int(now["seed"], 16)), now["day"])
        return self._view(session)

    def pick(self, tile: int, gesture: Gesture, took: int, now: Now) -> Task[Practice]:
        """Act on a tile, so many milliseconds after the puzzle was shown."""
        return self._take(self._open()[1].pick(tile, gesture), took, now)

    def help(self, now: Now) -> Task[Practice]:
        return self._take(self._open()[1].help(), 0, now)

    def _open(self) -> tuple[PracticeSession, AnyAttempt]:
        if self._session is None or self._attempt is None:
            raise NotFoundError(words.PUZZLE_LOST)
        return self._session, self._attempt

    def _take(self, step: Job[None], took: int, now: Now) -> Task[Practice]:
        """Take a step, and count the attempt if that settles it."""
        session, attempt = self._open()
        yield from step
        if attempt.earned is not None and not attempt.counted:
            attempt.counted = True
            yield from session.count(attempt.earned, took, now)
        return self._view(session)

    def _view(self, session: PracticeSession) -> Practice:
        times, (title, text) = session.times, session.ending
        return {
            "heading": session.heading,
            "score": session.score,
            "speed": words.speed(sum(times) // len(times)) if times else None,
            "puzzle": self._attempt.to_json() if self._attempt else None,
            "ending": None if self._attempt else {"title": title, "text": text},
        }
