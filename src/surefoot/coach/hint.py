"""Choosing a hint: a proved safe tile if there is one, and a truly safe one in any case."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.explain import Explainer, nearest
from surefoot.coach.words import hints as words
from surefoot.errors import TooComplexError
from surefoot.rules.board import READY

if TYPE_CHECKING:
    from surefoot.coach.explain import Reason
    from surefoot.contract.coach import Explanation
    from surefoot.jobs import Job
    from surefoot.rules.game import Game
    from surefoot.rules.layout import Layout
    from surefoot.rules.position import Position


def give_hint(game: Game) -> Job[Explanation]:
    """The hint for an unfinished game. One that has no proof has no clues."""
    position, layout, start = game.board.position, game.board.layout, game.record.start
    if layout is None or game.board.status == READY:
        opening = words.FIRST_TILE if start is None else words.MARKED_START
        return _bare(position, start, opening)
    try:
        reason = yield from _reason(game, layout)
    except TooComplexError:
        excuse = words.TOO_COMPLEX
    else:
        if reason:
            return reason.to_json()
        excuse = words.NO_PROOF if game.hinted is None else words.STILL_NO_PROOF
    tile = _lucky_tile(game, layout) if game.hinted is None else game.hinted
    return _bare(position, tile, excuse)


def _reason(game: Game, layout: Layout) -> Job[Reason | None]:
    """The standing hint's reason; else a wrong flag's, since it misleads; else the easiest.

    The layout tells nothing here that the proof does not: it only saves trying the right flags.
    """
    explainer = Explainer(game.board.position)
    if game.hinted is not None:
        return (yield from explainer.tile(game.hinted))
    wrong = [tile for tile in game.board.position.flags if not layout.is_mine(tile)]
    if wrong:
        try:
            reason = yield from explainer.safe(game.last_tile, wrong)
        except TooComplexError:
            reason = None
        if reason:
            return reason
    return (yield from explainer.safe(game.last_tile))


def _lucky_tile(game: Game, layout: Layout) -> int:
    """A safe tile near the last move: unflagged and next to the opened area, if it can be."""
    position = game.board.position
    safe = [tile for tile in position.covered() if not layout.is_mine(tile)]
    safe = [tile for tile in safe if tile not in position.flags] or safe
    around = position.grid.neighbours
    edge = [tile for tile in safe if not all([position.is_covered(t) for t in around[tile]])]
    return nearest(position, edge or safe, game.last_tile)


def _bare(position: Position, tile: int | None, wording: tuple[str, str]) -> Explanation:
    title, text = wording
    if tile in position.flags:
        text = f"{words.WRONG_FLAG} {text}"
    return {
        "tile": tile,
        "title": title,
        "text": text,
        "spoken": text if tile is None else f"{words.verdict(position.grid, tile, False)} {text}",
        "clues": [],
        "mines": [],
        "known": [],
        "safe": [] if tile is None else [tile],
        "steps": [],
    }
