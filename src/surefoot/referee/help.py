"""Help with a game: hints, the odds, and trying another way from a review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.hint import give_hint
from surefoot.coach.percents import percents_of
from surefoot.coach.review.timeline import replay
from surefoot.coach.words.hints import NO_ODDS
from surefoot.errors import IllegalMoveError, TooComplexError
from surefoot.referee.past import past_game
from surefoot.referee.stored import Kept
from surefoot.referee.table import Table
from surefoot.rules.board import PLAYING
from surefoot.rules.game import Game
from surefoot.rules.record import HINT, NO_TILE, ODDS, PROVED
from surefoot.solver.odds import count_odds

if TYPE_CHECKING:
    from surefoot.contract.coach import Explanation
    from surefoot.contract.play import Now, OddsShown
    from surefoot.jobs import Job
    from surefoot.referee.host import Task
    from surefoot.referee.shelf import Shelf


def take_hint(table: Table, now: Now) -> Job[Explanation | None]:
    """Every tile that a hint shows to be safe stays marked, and is free to ask about again."""
    if not table.live:
        return None
    game = table.game
    hint = yield from give_hint(game)
    if hint["tile"] is not None:
        table.play(HINT, hint["tile"], now)
    for tile in hint["safe"] if game.board.status == PLAYING else ():
        if tile not in game.all_hinted:
            table.play(PROVED, tile, now)
    return hint


def take_odds(table: Table, now: Now) -> Job[OddsShown | None]:
    """A paused game could not record that they were seen, so it gives none the first time."""
    game = table.game
    if game.board.finished or not (table.live or game.odds_shown):
        return None
    position = game.board.position.copy()
    odds: OddsShown = {"percents": None, "message": None}
    try:
        odds["percents"] = yield from percents_of(position, (yield from count_odds(position)))
    except TooComplexError:
        odds["message"] = NO_ODDS
    if not game.odds_shown:
        table.play(ODDS, NO_TILE, now)
    return odds


def trial_table(shelf: Shelf, id: str, move: int, now: Now) -> Task[Table]:
    """A past game as it stood before a move, with the focus on that move's tile."""
    timeline = yield from replay((yield from past_game(shelf, id)).record)
    if not 0 <= move <= len(timeline.moves):
        raise IllegalMoveError("That move is not in the game. Open the review again.")
    table = Table(Kept(Game(timeline.branch(now["seed"], move))))
    if move < len(timeline.moves):
        table.focus = timeline.moves[move].tile
    table.start_running(now)
    return table
