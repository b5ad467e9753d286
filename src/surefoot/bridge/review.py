"""Verbs for reviewing a game. `start` keeps its findings for those that take a `move`.

Moves are counted from 0, and the one after the last stands for the end of the game.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.metrics import measure
from surefoot.coach.percents import plain_mines, quiet_percents
from surefoot.coach.review import report
from surefoot.coach.review.findings import examine
from surefoot.coach.words.games import DAILY_BOARD, level_title
from surefoot.coach.words.results import race
from surefoot.errors import IllegalMoveError
from surefoot.referee.past import past_game
from surefoot.referee.studies import keep_study
from surefoot.rules.board import WON
from surefoot.solver.deductions import read_clues

if TYPE_CHECKING:
    from surefoot.coach.review.findings import Findings
    from surefoot.contract.coach import Explanation, Figure, Frame, Guess, Percents
    from surefoot.contract.history import Review, Verdict
    from surefoot.jobs import Job
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


class Verbs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._kept: Findings | None = None

    def verdict(self, id: str) -> Task[Verdict]:
        """For a result's card. A win's accuracy takes the whole review, and a loss only part."""
        game = yield from past_game(self._shelf, id)
        won = game.board.status == WON
        findings = yield from examine(game.record, in_full=won)
        yield from keep_study(findings)
        figures = report.figures(findings) if won else []
        return {**report.verdict(findings, brief=True), "figures": figures}

    def start(self, id: str) -> Task[Review]:
        findings = self._kept
        if findings is None or findings.timeline.game.record.id != id:
            self._kept = None
            game = yield from past_game(self._shelf, id)
            findings = self._kept = yield from examine(game.record, in_full=True)
            yield from keep_study(findings)
        game = findings.timeline.game
        record = game.record
        return {
            "title": DAILY_BOARD if record.day else level_title(record.level, record.name),
            "race": race(game),
            "overview": report.overview(findings),
        }

    def figures(self) -> Job[list[Figure]]:
        """Those behind the three plain ones. ZiNi takes a while, so they wait to be asked for."""
        findings = self._findings(0)
        return report.more_figures(findings, (yield from measure(findings.timeline.game)))

    def frame(self, move: int) -> Frame:
        return report.frame(self._findings(move), move)

    def odds(self, move: int) -> Job[Percents | None]:
        """The odds just before a move, or None if they are too complex.

        A mine is not `plain` if only the move before made it so, or if this move opens it.
        """
        findings = self._findings(move)
        timeline = findings.timeline
        position = timeline.position(move)
        cleared = move == len(timeline.moves) and timeline.game.board.status == WON
        if move <= timeline.first_open or cleared:
            return {"percents": [-1] * position.grid.size, "far": None, "plain": []}
        shown = yield from quiet_percents(position, (yield from findings.odds(move)))
        if shown:
            earlier = plain_mines((yield from read_clues(timeline.position(move - 1))))
            subject = timeline.moves[move].targets if move < len(timeline.moves) else []
            shown["plain"] = [tile for tile in earlier if tile not in subject]
        return shown

    def why(self, move: int) -> Job[Explanation | None]:
        """The proof that goes with a move. The end of a lost game has that of its last move."""
        findings = self._findings(move)
        fatal = findings.fatal
        reason = yield from findings.why(move if fatal is None else min(move, fatal))
        return reason.to_json() if reason else None

    def guess(self, move: int) -> Job[Guess | None]:
        """The best guess and the safest, where one had to be made."""
        best = yield from self._findings(move).best_guess(move)
        if best is None:
            return None
        choice, text = best
        return {"tile": choice.tile, "safest": choice.safest, "text": text}

    def _findings(self, move: int) -> Findings:
        if self._kept is None or not 0 <= move <= len(self._kept.timeline.moves):
            raise IllegalMoveError(
                "That move is not in the game under review. Open the review again."
            )
        return self._kept
