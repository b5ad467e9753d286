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
    TOO_COMPLEX,
    UNJUDGED,
)
from surefoot.coach.words import review as words
from surefoot.rules.board import LOST, WON
from surefoot.rules.record import CHORD, HINT

if TYPE_CHECKING:
    from surefoot.coach.review.findings import Findings
    from surefoot.coach.review.timeline import Move
    from surefoot.rules.record import Json

GOOD = "good"
NEUTRAL = "neutral"
BAD = "bad"


def overview(findings: Findings) -> Json:
    """All of a review but its frames."""
    game, moves = findings.timeline.game, findings.timeline.moves
    level = game.record.level
    exact = not findings.of_kind(TOO_COMPLEX)
    figures = words.figures(Metrics(game), findings.accuracy, findings.survival, exact)
    return {
        "rows": level.rows,
        "columns": level.columns,
        "level": level.key,
        "result": game.board.status if game.board.finished else "unfinished",
        "time": game.time,
        "verdict": verdict(findings),
        "figures": [{"value": v, "name": name, "about": about} for v, name, about in figures],
        "missed": findings.missed,
        "times": [move.time for move in moves],
        "moments": [moment for moment in [_moment(findings, move) for move in moves] if moment],
    }


def verdict(findings: Findings) -> Json:
    """What decided the game."""
    moves, won = findings.timeline.moves, findings.timeline.game.board.status == WON
    fatal = None if findings.fatal is None else findings.judgements[findings.fatal]
    if fatal:
        last = moves[-1]
        title, text = words.loss(fatal, last.action == CHORD, findings.skills.get(last.number))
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


def frame(findings: Findings, number: int) -> Json:
    """The position just before a move and what there is to say of it, or else the last board."""
    timeline = findings.timeline
    if number < len(timeline.moves):
        move, faces = timeline.moves[number], timeline.faces(number)
        shown = comment(findings, move)
        shown["faces"], shown["tile"] = faces, move.tile
        shown["minesLeft"] = timeline.game.record.level.mines - faces.count("F")
    else:
        board = timeline.game.board
        shown = verdict(findings)
        shown["faces"], shown["tile"], shown["minesLeft"] = board.faces(), None, board.mines_left
        shown["tone"] = GOOD if board.status == WON else NEUTRAL
        if board.status == LOST and _tone(findings, timeline.moves[-1]) == BAD:
            shown["tone"] = BAD
    shown["events"] = timeline.events_before(number)
    return shown


def comment(findings: Findings, move: Move) -> Json:
    """A move's title, text and tone."""
    place = findings.timeline.game.board.grid.name(move.tile)
    judgement, pause = findings.judgements[move.number], findings.pauses.get(move.number)
    if judgement:
        what, text = words.opening(move, place, judgement, findings.skills.get(move.number))
    else:
        what, text = words.marking(move, place, findings.is_wrong_flag(move))
    if pause:
        text += " " + words.pause(pause.length, pause.skill)
    return {"title": words.heading(move.number, what), "text": text, "tone": _tone(findings, move)}


def _moment(findings: Findings, move: Move) -> Json | None:
    """Guesses, wrong flags, hints, the longest pauses and the losing move are worth a jump."""
    judgement, pause = findings.judgements[move.number], findings.pauses.get(move.number)
    label = None
    if judgement and (judgement.kind in GUESSES or move.number == findings.fatal):
        label = words.label(judgement)
    elif move.action == HINT or findings.is_wrong_flag(move):
        label = words.HINT_LABEL if move.action == HINT else words.WRONG_FLAG_LABEL
    tone = _tone(findings, move) if label else NEUTRAL
    if pause:
        label = words.pause_label(pause.length, pause.skill, label)
    return {"move": move.number, "tone": tone, "text": label} if label else None


def _tone(findings: Findings, move: Move) -> str:
    judgement = findings.judgements[move.number]
    if judgement is None:
        return BAD if findings.is_wrong_flag(move) else NEUTRAL
    if judgement.kind in UNJUDGED or judgement.kind == COIN_FLIP:
        return NEUTRAL
    return GOOD if judgement.accurate else BAD
