"""Verbs for the analysis board. An impossible position is an answer here, not an error."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.analysis import analyse_position
from surefoot.coach.words.analysis import impossible
from surefoot.errors import IllegalMoveError, ImpossiblePositionError
from surefoot.formats.positions import position_from_faces

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.record import Json


def analyse(rows: int, columns: int, mines: int, faces: str) -> Job[Json]:
    """What a position proves. `best` and `safest` are tiles only where a guess is needed."""
    position = position_from_faces(rows, columns, mines, faces)
    answer: Json = {"percents": None, "safe": [], "mines": [], "fault": []}
    answer["reason"] = answer["best"] = answer["safest"] = None
    try:
        analysis = yield from analyse_position(position)
    except ImpossiblePositionError as error:
        answer["fault"] = list(error.tiles)
        answer["title"], answer["text"] = impossible(str(error))
        return answer
    answer["percents"] = yield from analysis.percents()
    answer["safe"], answer["mines"] = analysis.safe, analysis.mines
    for reason in (yield from analysis.reasons(1)):
        answer["reason"] = reason
    guess = yield from analysis.guess()
    if guess:
        answer["best"], answer["safest"] = guess.tile, guess.safest
    answer["title"], answer["text"] = analysis.summary(guess)
    return answer


def why(rows: int, columns: int, mines: int, faces: str, tile: int) -> Job[Json]:
    """One tile's proof, or else its odds."""
    position = position_from_faces(rows, columns, mines, faces)
    if not 0 <= tile < position.grid.size:
        raise IllegalMoveError("That tile is off the board.")
    try:
        analysis = yield from analyse_position(position)
    except ImpossiblePositionError as error:
        title, text = impossible(str(error))
    else:
        reason = yield from analysis.reason(tile)
        if reason:
            return {"title": reason.title, "text": reason.text, "reason": reason.to_json()}
        title, text = analysis.describe_tile(tile)
    return {"title": title, "text": text, "reason": None}
