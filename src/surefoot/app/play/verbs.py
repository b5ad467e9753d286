"""The verbs of play that the first download has. The page calls them one at a time."""

from surefoot.app.context import Context
from surefoot.app.play import levels
from surefoot.app.play.session import Session
from surefoot.app.storage.requests import Task
from surefoot.app.storage.saved_game import SavedGame
from surefoot.coach.words import games as words
from surefoot.contract.common import Gesture
from surefoot.contract.play import Answer, LevelSource, Now, SharedState
from surefoot.dealer.deal import deal
from surefoot.dealer.random import Random
from surefoot.errors import IllegalMoveError
from surefoot.jobs import Job
from surefoot.rules.board import READY, Board
from surefoot.rules.clock import whole_seconds
from surefoot.rules.gestures import action_of
from surefoot.rules.levels import read_key
from surefoot.rules.origins import FRESH
from surefoot.rules.record import CHORD, OPEN


class Verbs:
    def __init__(self, context: Context) -> None:
        self.session = context.get(Session)
        self._context = context

    def adopt(self, copies: dict[str, object]) -> None:
        """Take on the copies of what an earlier load or another tab could not save."""
        for name in sorted(copies):
            self._context.unsaved.adopt(name, copies[name])

    def start(self, now: Now, shared: SharedState, tab: object, inherited: bool) -> Task[Answer]:
        """Come back to the game in a tab's state, which a new tab has `inherited` from the last."""
        return self.session.start(now, shared, tab if isinstance(tab, dict) else {}, inherited)

    def warm_up(self) -> Job[None]:
        """Deal boards that nobody sees, as a browser makes WebAssembly fast only by running it."""
        level, random = read_key("16x30-99-noguess"), Random(0)
        for _ in range(3):
            layout = yield from deal(level, 0, random)
            Board(level.grid, level.mines, layout).open(0)

    def begin(self, now: Now, shared: SharedState, source: LevelSource) -> Task[Answer]:
        """Replace the game with a fresh one. If the level is refused, nothing changes."""
        session = self.session
        yield from session.catch_up(now, shared)
        if source["kind"] != "playable" or session.own.game.board.finished:
            choice = levels.changed_by(session.choice, source)
            game = levels.fresh_game(choice, now)
            session.choice = choice
            yield from session.replace(SavedGame(game), now, by_slip=source["kind"] == "next")
        return (yield from session.answer(now))

    def undo(self, now: Now, shared: SharedState) -> Task[Answer]:
        return self.session.undo(now, shared)

    def move(self, now: Now, shared: SharedState, gesture: Gesture, tile: int) -> Task[Answer]:
        """Act on a tile. The first to open deals the board, or else stands for its marked start."""
        session, live = self.session, self.session.live
        game, level = live.game, live.game.record.level
        if live.saved.id in shared["finished"] and not game.board.finished:
            yield from session.catch_up(now, shared)
            if live is not session.live:
                return (yield from session.answer(now))
        if live.is_too_long:
            raise IllegalMoveError(words.TOO_LONG)
        action, taken = action_of(gesture, game.board.position, tile), live.takes_moves
        first = game.board.status == READY
        if first and action == OPEN and game.record.start is not None:
            tile = game.record.start
        if taken and game.needs_layout(action, tile):
            game.deal((yield from deal(level, tile, Random(int(now["seed"], 16)))))
        changed = live.play(action, tile, now)
        if action == CHORD and shared["flagsByNumber"]:
            changed += live.flag_around(tile, now)
        if changed and live is session.own:
            session.give_up_restoring()
            if first or game.board.finished:
                yield from self._note_if_seen(live.saved)
        if not game.board.finished:
            return {"view": session.view(now, changed), "forReload": None}
        session.note_mines_shown(shared)
        answer = yield from session.answer(now)
        if taken and live is session.own and game.compared_as:
            answer["report"] = {"level": game.compared_as, "seconds": whole_seconds(game.time)}
        return answer

    def save(self, now: Now) -> Task[Answer]:
        """Call once a move has been drawn: it runs the clock, and stores all that is unsaved."""
        shown = self.session.live
        shown.run(now["at"])
        yield from self.session.restore(now)
        return (yield from self.session.answer(now, shown))

    def pause(self, now: Now) -> Task[Answer]:
        self.session.live.pause(now["at"])
        return self.session.answer(now, self.session.live)

    def resume(self, now: Now, shared: SharedState) -> Task[Answer]:
        session, shown = self.session, self.session.live
        yield from session.catch_up(now, shared)
        session.live.resume(now, session.clocks.get(session.live.saved.id, 0))
        return (yield from session.answer(now, shown))

    def refresh(self, now: Now, shared: SharedState) -> Task[Answer]:
        """Catch up with the shared state, other tabs and the date."""
        shown = self.session.live
        yield from self.session.catch_up(now, shared)
        return (yield from self.session.answer(now, shown))

    def end_trial(self, now: Now, shared: SharedState) -> Task[Answer]:
        self.session.trial = None
        yield from self.session.catch_up(now, shared)
        return (yield from self.session.answer(now))

    def _note_if_seen(self, saved: SavedGame) -> Task[None]:
        """A board that was laid out beforehand may have been played in another tab meanwhile."""
        record = saved.game.record
        if record.origin == FRESH or record.seen:
            return
        if (yield from self._context.games.on_same_board(record)):
            record.seen, saved.stored_events = True, None
