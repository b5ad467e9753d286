"""What a review finds in one game. The costly parts are worked out only when asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.explain import Explainer
from surefoot.coach.review.judge import (
    FORCED,
    GUESSES,
    KNOWN_MINE,
    MISTAKES,
    NEEDLESS,
    SURE,
    UNJUDGED,
    judge_moves,
)
from surefoot.coach.review.timeline import replay
from surefoot.coach.words.guess import describe_choice
from surefoot.errors import TooComplexError
from surefoot.jobs import within
from surefoot.rules.board import LOST
from surefoot.rules.record import CHORD, FLAG
from surefoot.solver.guess import choose
from surefoot.solver.integers import percent
from surefoot.solver.odds import count_odds
from surefoot.solver.skills import SKILL_NAMED

if TYPE_CHECKING:
    from surefoot.coach.reason import Reason
    from surefoot.coach.review.judge import Judgement
    from surefoot.coach.review.timeline import Move, Timeline
    from surefoot.jobs import Job
    from surefoot.rules.record import Record
    from surefoot.solver.guess import Choice
    from surefoot.solver.odds import Odds

SHORTEST_PAUSE = 3_000
MOST_PAUSES = 3
MOST_EXPLAINED = 5
"""Only so many of a game's last mistakes are traced to a skill."""
MOST_APPEALS = 30
"""Only so many of its last forced guesses that were not the safest are put to the solver."""


class Way:
    """A proof in brief: its hardest `skill`, and how many `steps` it takes."""

    def __init__(self, reason: Reason) -> None:
        self.skill = reason.skill
        self.steps = len(reason.steps)


class Pause:
    """A long think, and the `way` on that was there to be found, if any was."""

    def __init__(self, length: int, way: Way | None) -> None:
        self.length = length
        self.way = way


class Findings:
    """`judgements`, `ways` (what mistakes overlooked) and `pauses` all go by the move's number."""

    def __init__(self, timeline: Timeline, judgements: list[Judgement | None]) -> None:
        self.timeline = timeline
        self.judgements = judgements
        self.ways: dict[int, Way] = {}
        self.pauses: dict[int, Pause] = {}
        self.fatal = len(judgements) - 1 if timeline.game.board.status == LOST else None

    def of_kind(self, *kinds: str) -> list[tuple[int, Judgement]]:
        """The moves of some kinds, in order, with their judgements."""
        return [(move, j) for move, j in enumerate(self.judgements) if j and j.kind in kinds]

    @property
    def accuracy(self) -> int | None:
        """The percentage of judged moves that were accurate."""
        judged = [j.accurate for j in self.judgements if j and j.kind not in UNJUDGED]
        return percent(sum(judged), len(judged)) if judged else None

    @property
    def survival(self) -> int:
        """The chance of coming through every guess, out of `SURE`: 0 only on a known mine."""
        if self.of_kind(KNOWN_MINE):
            return 0
        chance = SURE
        for _, guess in self.of_kind(*GUESSES):
            chance = max(chance * guess.survival // SURE, 1)
        return chance

    @property
    def missed(self) -> list[str]:
        """The skill behind each mistake, but for those that take trying every way."""
        ways = [self.ways.get(move) for move, _ in self.of_kind(*MISTAKES)]
        return [way.skill for way in ways if way and SKILL_NAMED[way.skill].has_drill]

    def is_wrong_flag(self, move: Move) -> bool:
        """Whether a move flagged a safe tile, and the flag stood once the game had begun."""
        layout = self.timeline.game.board.layout
        if layout is None or move.action != FLAG or move.undone <= self.timeline.first_open:
            return False
        return not layout.is_mine(move.tile) and not self._was_a_fair_guess(move.tile)

    def _was_a_fair_guess(self, flag: int) -> bool:
        """To flag and then chord is one way to guess. If the guess was sound, so was the flag."""
        fatal = None if self.fatal is None else self.judgements[self.fatal]
        last = self.timeline.moves[-1]
        around = self.timeline.game.board.grid.neighbours[last.tile]
        return fatal is not None and fatal.accurate and last.action == CHORD and flag in around

    def why(self, move: int) -> Job[Reason | None]:
        """The proof that goes with a move."""
        if not self.timeline.first_open < move < len(self.timeline.moves):
            return None
        try:
            return (yield from self._prove(move, move in self.pauses))
        except TooComplexError:
            return None

    def odds(self, move: int) -> Job[Odds | None]:
        """The odds just before a move, unless they are too complex to count."""
        try:
            return (yield from count_odds(self.timeline.position(move)))
        except TooComplexError:
            return None

    def best_guess(self, move: int) -> Job[tuple[Choice, str] | None]:
        """The solver's choice and its reason, if no tile was safe just before a move."""
        timeline = self.timeline
        over = move == len(timeline.moves) and timeline.game.board.finished
        odds = None if move <= timeline.first_open or over else (yield from self.odds(move))
        if odds is None or odds.safe_tiles():
            return None
        guess = self.judgements[move] if move < len(self.judgements) else None
        choice = yield from choose(odds, guess.tile if guess and guess.gambles else None)
        return choice, describe_choice(timeline.position(move), odds, choice)

    def trace_mistake(self, move: int) -> Job[None]:
        reason = yield from self.why(move)
        if reason:
            self.ways[move] = Way(reason)

    def ask_solver(self, move: int, guess: Judgement) -> Job[None]:
        """Clear a forced guess that was not the safest, if it is the solver's own choice."""
        best = yield from self.best_guess(move)
        guess.accurate = guess.chosen = best is not None and best[0].tile == guess.tile

    def trace_pause(self, move: int, length: int) -> Job[None]:
        """Note a pause, unless there is no telling what could have been seen in it."""
        try:
            reason = yield from self._prove(move, paused=True)
            judgement = self.judgements[move]
            if judgement and judgement.kind == KNOWN_MINE:  # Its proof was no way forward.
                reason = yield from Explainer(self.timeline.position(move)).safe(judgement.tile)
        except TooComplexError:
            return
        self.pauses[move] = Pause(length, Way(reason) if reason else None)

    def _prove(self, number: int, paused: bool) -> Job[Reason | None]:
        """The proof of a move's own tile, or failing that, of a safe tile that it passed over."""
        move, judgement = self.timeline.moves[number], self.judgements[number]
        kind, tile = (judgement.kind, judgement.tile) if judgement else (None, move.tile)
        position = self.timeline.position(number)
        explainer = Explainer(position)
        reason = None if kind in GUESSES else (yield from explainer.tile(tile))
        if reason is None and kind == KNOWN_MINE:
            # A flag on a safe tile dooms a chord, though no one of its tiles is a sure mine.
            flags = [at for at in position.grid.neighbours[move.tile] if at in position.flags]
            return (yield from explainer.safe(tile, flags))
        if reason is None and (paused or kind == NEEDLESS):
            return (yield from explainer.safe(tile))
        return reason


def examine(record: Record, in_full: bool) -> Job[Findings]:
    """Review a game. Unless `in_full`, do only what its verdict needs."""
    timeline = yield from within(replay(record), 0.0, 0.1)
    findings = Findings(timeline, (yield from within(judge_moves(timeline), 0.1, 0.6)))
    mistakes = findings.of_kind(*MISTAKES)[-MOST_EXPLAINED:]
    jobs = [findings.trace_mistake(move) for move, _ in mistakes]
    doubted = [(move, guess) for move, guess in findings.of_kind(FORCED) if not guess.accurate]
    for move, guess in doubted[-MOST_APPEALS:]:
        if guess.gambles == 1 and (in_full or move == findings.fatal):
            jobs.append(findings.ask_solver(move, guess))
    if in_full:
        jobs += [findings.trace_pause(*pause) for pause in _longest_pauses(timeline.moves)]
    for done, job in enumerate(jobs):
        progress = 0.6 + 0.4 * done / len(jobs)
        yield progress
        yield from within(job, progress, progress)
    return findings


def _longest_pauses(moves: list[Move]) -> list[tuple[int, int]]:
    """The moves that took longest, the earlier first among equals, with how long each took."""
    pauses = [(move.number, move.time - last.time) for last, move in zip(moves, moves[1:])]
    pauses = [pause for pause in pauses if pause[1] >= SHORTEST_PAUSE]
    longest: list[tuple[int, int]] = []
    while pauses and len(longest) < MOST_PAUSES:
        longest.append(min(pauses, key=lambda pause: (-pause[1], pause[0])))
        pauses.remove(longest[-1])
    return longest
