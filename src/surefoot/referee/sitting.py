"""A sitting of practice: which puzzle comes next from a source, and what its answer counts for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.practice import rows
from surefoot.coach.practice.attempt import SOLVED, Attempt
from surefoot.coach.practice.drills import make_drill
from surefoot.coach.practice.guesses import make_guess
from surefoot.coach.practice.own import make_own
from surefoot.coach.review.findings import examine
from surefoot.coach.review.lapses import costliest
from surefoot.coach.review.timeline import replay
from surefoot.coach.sources import GAME, GUESSES, MISSES, MIXED
from surefoot.coach.words import practice as words
from surefoot.coach.words.skills import NAMES
from surefoot.errors import FormatError, NotFoundError, StorageError, TooComplexError
from surefoot.referee import host
from surefoot.referee.past import past_game

if TYPE_CHECKING:
    from surefoot.coach.practice.puzzles import Drill
    from surefoot.contract.common import Words
    from surefoot.contract.play import Now
    from surefoot.dealer.random import Random
    from surefoot.referee.host import Task
    from surefoot.referee.notebook import Notebook
    from surefoot.referee.shelf import Shelf

_MOST_FROM_A_GAME = 10


class Sitting:
    """`score` is the line above the board, and `speed` tells how long its right answers took.

    `ending` is what to say once the puzzles run out.
    """

    def __init__(self, heading: str, notebook: Notebook) -> None:
        self.heading = heading
        self.score = ""
        self.speed: str | None = None
        self.ending: Words = {"title": "", "text": ""}
        self._notebook = notebook
        self._times: list[int] = []

    def pose(self, random: Random, now: Now) -> Task[Attempt | None]:
        raise NotImplementedError

    def count(self, earned: int, took: int, now: Now) -> Task[None]:
        """Take in the answer to the last puzzle that was posed."""
        raise NotImplementedError

    def _keep_score(self, id: str, earned: int, took: int, now: Now) -> Task[str]:
        score = yield from self._notebook.read_or_recall(id)
        rows.keep_score(score, earned, took)
        yield from self._notebook.note_answer(score, now["date"])
        self._times += score["recent"][-1:] if earned == SOLVED else []
        self.speed = words.speed(sum(self._times) // len(self._times)) if self._times else None
        return words.run(score)


class _OneKind(Sitting):
    """A skill, or guesses."""

    def __init__(self, source: str, notebook: Notebook) -> None:
        guesses = source == GUESSES
        super().__init__(words.HEADINGS[source] if guesses else NAMES[source].title, notebook)
        self._source = source

    def pose(self, random: Random, now: Now) -> Task[Attempt | None]:
        source = self._source
        self.score = words.run((yield from self._notebook.read_or_recall(source)))
        if source == GUESSES:
            return Attempt((yield from make_guess(random)), words.ABOUT[source])
        return Attempt((yield from make_drill(source, random)), NAMES[source].about)

    def count(self, earned: int, took: int, now: Now) -> Task[None]:
        self.score = yield from self._keep_score(self._source, earned, took, now)


class _Mixed(Sitting):
    def pose(self, random: Random, now: Now) -> Task[Attempt | None]:
        rating = yield from self._notebook.read_or_recall(MIXED)
        self.score, self._skill = words.rating(rating), rows.skill_for(rating["rating"], random)
        return Attempt((yield from make_drill(self._skill, random)), words.ABOUT[MIXED])

    def count(self, earned: int, took: int, now: Now) -> Task[None]:
        yield from self._keep_score(self._skill, earned, took, now)
        rating = yield from self._notebook.read_or_recall(MIXED)
        rows.rate(rating, self._skill, earned, now["day"])
        yield from self._notebook.note_answer(rating, now["date"])
        self.score = words.rating(rating)


class _Own(Sitting):
    """Some cards, each asked once. Only those that are `scheduled` come back on a later day."""

    def __init__(
        self, kind: str, cards: list[str], scheduled: list[str], shelf: Shelf, notebook: Notebook
    ) -> None:
        super().__init__(words.HEADINGS[kind], notebook)
        self.ending = words.NONE_LEFT[kind]
        self._cards = cards
        self._scheduled = scheduled
        self._shelf = shelf

    def pose(self, random: Random, now: Now) -> Task[Attempt | None]:
        while self._cards:
            self.score = words.left(len(self._cards))
            drill = yield from self._drill(self._cards[0], random)
            if drill:
                return Attempt(drill, words.ABOUT[MISSES])
            yield from self._finish_card(None, now)
        self.score = ""
        return None

    def count(self, earned: int, took: int, now: Now) -> Task[None]:
        yield from self._finish_card(earned, now)
        self.score = words.left(len(self._cards))

    def _drill(self, card: str, random: Random) -> Task[Drill | None]:
        """None if the game is gone, or the card does not fit it."""
        id, move, tile = rows.read_card_id(card)
        try:
            timeline = yield from replay((yield from past_game(self._shelf, id)).record)
            if move >= len(timeline.moves) or tile >= timeline.game.board.grid.size:
                return None
            return (yield from make_own(timeline.position(move), tile, random))
        except (NotFoundError, FormatError, TooComplexError):
            return None

    def _finish_card(self, earned: int | None, now: Now) -> Task[None]:
        """A card that could not be asked, and so earned nothing, is never due again."""
        id = self._cards.pop(0)
        if id in self._scheduled:
            card = yield from self._notebook.read_or_recall(id)
            if earned is None:
                card["due"] = None
            else:
                rows.schedule(card, earned, now["day"])
            yield from self._notebook.note_answer(card, now["date"])


def begin_sitting(source: str, shelf: Shelf, notebook: Notebook, today: str) -> Task[Sitting]:
    if source == GUESSES or source in rows.DIFFICULTY:
        return _OneKind(source, notebook)
    if source == MIXED:
        return _Mixed(words.HEADINGS[MIXED], notebook)
    if source == MISSES:
        due = yield from notebook.due(today)
        return _Own(MISSES, due, due[:], shelf, notebook)
    if not source.startswith(GAME):
        raise NotFoundError(words.no_such_source(source))
    id = source[len(GAME) :]
    findings = yield from examine((yield from past_game(shelf, id)).record, in_full=False)
    lapses = costliest(findings, _MOST_FROM_A_GAME)
    cards = [rows.card_id(id, lapse.move, lapse.tile) for lapse in lapses]
    try:
        (study,) = yield from host.get(["studies"], id)
    except StorageError:
        study = None
    return _Own(GAME, cards, cards[:] if study else [], shelf, notebook)
