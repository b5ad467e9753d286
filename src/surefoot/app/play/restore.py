"""A tab's state, from which a reload puts its games back.

Storage has only started games. The tab's state has the rest: a board that is yet to be started,
the game that Undo would bring back, and a trial.
"""

from surefoot.app.play.live_game import LiveGame
from surefoot.app.storage.games import GameStore
from surefoot.app.storage.requests import Task
from surefoot.app.storage.saved_game import SavedGame, game_in
from surefoot.app.storage.summaries import OVER, result_of
from surefoot.app.storage.validate import fits
from surefoot.contract.common import Json
from surefoot.errors import DeletedError, FormatError, StorageError
from surefoot.rules.board import PLAYING, READY

_VERSION = 2


class Undo:
    """A started game that another has replaced, `until` that one has made so many moves.

    It was left `by_slip` if nothing but New game has been pressed since.
    """

    def __init__(self, live: LiveGame, until: int, by_slip: bool) -> None:
        self.live = live
        self.until = until
        self.by_slip = by_slip


class Trial:
    """A finished game, played on from before one of its moves. It is never stored.

    `branch` is that game's id and the move.
    """

    def __init__(self, live: LiveGame, branch: object) -> None:
        self.live = live
        self.branch = branch


def tab_state(own: SavedGame, undo: Undo | None, trial: Trial | None) -> Json:
    """A fresh board that nobody has touched, and that replaced nothing, is left out."""
    state: Json = {"version": _VERSION}
    record = own.game.record
    if own.game.board.status != READY:
        state["id"] = own.id
    elif record.layout or record.events or undo:
        state["id"], state["record"] = own.id, record.to_json()
    if undo:
        state.update({"undo": undo.live.saved.id, "until": undo.until, "slip": undo.by_slip})
    if trial:
        state["trial"], state["from"] = trial.live.game.record.to_json(), trial.branch
    return state


def restore_game(state: Json, games: GameStore, inherited: bool) -> Task[SavedGame | None]:
    """The game that a tab's state names, or else the latest unfinished one.

    A new tab has `inherited` the last one's state, and has no use for a game that is over.
    """
    unstarted, saved = game_in(state.get("record")), None
    try:
        saved = (yield from games.find(state["id"])) if fits(state, {"id": str}) else None
    except DeletedError:
        unstarted = None
    except StorageError:
        if unstarted is None:
            raise
    if unstarted and (saved is None or saved.game.board.status == READY):
        return SavedGame(unstarted, saved.revision if saved else None)
    if saved and not (inherited and result_of(saved.game) in OVER):
        return saved
    for status in (PLAYING, READY):
        summaries = yield from games.summaries("result", (status, status))
        for _, id in sorted([(-summary["date"], summary["id"]) for summary in summaries]):
            saved = yield from games.find(id)
            if saved and result_of(saved.game) == status:
                return saved
    return None


def restore_undo(
    state: Json, games: GameStore, own: SavedGame, clocks: dict[str, int]
) -> Task[Undo | None]:
    """If the game cannot be found now it stays unfinished, and a later visit will offer it."""
    if not fits(state, {"id": own.id, "undo": str, "until": int}):
        return None
    try:
        saved = yield from games.find(state["undo"])
    except (DeletedError, FormatError, StorageError):
        return None
    if saved is None or saved.game.board.status != PLAYING:
        return None
    return Undo(LiveGame(saved, clocks.get(saved.id, 0)), state["until"], state.get("slip") is True)


def restore_trial(state: Json, clocks: dict[str, int]) -> Trial | None:
    game = game_in(state.get("trial"))
    if game is None:
        return None
    return Trial(LiveGame(SavedGame(game), clocks.get(game.record.id, 0)), state.get("from"))
