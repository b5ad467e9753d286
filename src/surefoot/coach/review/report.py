"""A review's findings as the page and the command line show them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.metrics import Metrics
from surefoot.coach.review.judge import (
    CERTAIN,
    COIN_FLIP,
    FORCED,
    GUESSES,
    HINTED,
    NEEDLESS,
    SURE,
    TOO_COMPLEX,
    UNJUDGED,
)
from surefoot.coach.words import review as words
from surefoot.coach.words.figures import plain_figures, speed_figures, survival
from surefoot.rules.board import LOST, WON
from surefoot.rules.record import CHORD, HINT

if TYPE_CHECKING:
    from typing import Final

    from surefoot.coach.metrics import FullMetrics
    from surefoot.coach.review.findings import Findings
    from surefoot.coach.review.timeline import Move
    from surefoot.contract.coach import Comment, Figure, Frame, Moment, Overview
    from surefoot.contract.common import Tone, Words

GOOD: Final = "good"
NEUTRAL: Final = "neutral"
BAD: Final = "bad"


def overview(findings: Findings) -> Overview:
    """All of a review but its verdict and its frames."""
    game, moves = findings.timeline.game, findings.timeline.moves
    status = game.board.status
    return {
        "rows": game.board.grid.rows,
        "columns": game.board.grid.columns,
        "result": WON if status == WON else LOST if status == LOST else "unfinished",
        "time": game.time,
        "figures": figures(findings),
        "missed": findings.missed,
        "times": [move.time for move in moves],
        "moments": [moment for moment in [_moment(findings, move) for move in moves] if moment],
    }


def figures(findings: Findings) -> list[Figure]:
    """The three plain ones."""
    return plain_figures(Metrics(findings.timeline.game), findings.accuracy)


def more_figures(findings: Findings, metrics: FullMetrics) -> list[Figure]:
    exact = not findings.of_kind(TOO_COMPLEX)
    return [survival(findings.survival, SURE, exact)] + speed_figures(metrics)


def verdict(findings: Findings) -> Words:
    """What decided the game."""
    moves, won = findings.timeline.moves, findings.timeline.game.board.status == WON
    fatal = None if findings.fatal is None else findings.judgements[findings.fatal]
    if fatal:
        last = moves[-1]
        title, text = words.loss(fatal, last.action == CHORD, findings.ways.get(last.number))
    else:
        title = words.CLEARED if won else words.UNFINISHED
        text = words.course(
            certain=len(findings.of_kind(CERTAIN)),
            forced=len(findings.of_kind(FORCED, COIN_FLIP)),
            needless=len(findings.of_kind(NEEDLESS)),
            hinted=len(findings.of_kind(HINTED)),
            unjudged=len(findings.of_kind(TOO_COMPLEX)),
        )
    return {"title": title, "text": text}


def frame(findings: Findings, number: int) -> Frame:
    """The position just before a move and what there is to say of it, or else the last board."""
    timeline = findings.timeline
    if number < len(timeline.moves):
        move = timeline.moves[number]
        return {**comment(findings, move), "faces": timeline.faces(number), "tile": move.tile}
    board = timeline.game.board
    tone: Tone = GOOD if board.status == WON else NEUTRAL
    if board.status == LOST and _tone(findings, timeline.moves[-1]) == BAD:
        tone = BAD
    return {**verdict(findings), "tone": tone, "faces": board.faces(), "tile": None}


def comment(findings: Findings, move: Move) -> Comment:
    """A move's title, text and tone."""
    grid = findings.timeline.game.board.grid
    judgement, pause = findings.judgements[move.number], findings.pauses.get(move.number)
    if judgement:
        what, text = words.opening(grid, move, judgement, findings.ways.get(move.number))
    else:
        what, text = words.marking(grid, move, findings.is_wrong_flag(move))
    if pause:
        text += " " + words.pause(pause.length, pause.way)
    return {"title": words.heading(move.number, what), "text": text, "tone": _tone(findings, move)}


def _moment(findings: Findings, move: Move) -> Moment | None:
    """Guesses, wrong flags, hints, the longest pauses and the losing move are worth a jump."""
    judgement, pause = findings.judgements[move.number], findings.pauses.get(move.number)
    label = None
    if judgement and (judgement.kind in GUESSES or move.number == findings.fatal):
        label = words.label(judgement)
    elif move.action == HINT or findings.is_wrong_flag(move):
        label = words.HINT_LABEL if move.action == HINT else words.WRONG_FLAG_LABEL
    tone = _tone(findings, move) if label else NEUTRAL
    if pause:
        label = words.pause_label(pause.length, pause.way, label)
    return {"move": move.number, "tone": tone, "text": label} if label else None


def _tone(findings: Findings, move: Move) -> Tone:
    judgement = findings.judgements[move.number]
    if judgement is None:
        return BAD if findings.is_wrong_flag(move) else NEUTRAL
    if judgement.kind in UNJUDGED or judgement.kind == COIN_FLIP:
        return NEUTRAL
    return GOOD if judgement.accurate else BAD
