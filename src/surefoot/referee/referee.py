"""The referee of one tab. Each public method is a verb of the page's, called one at a time.

Every verb but a move in mid-game stores the game before it answers, so no result is ever shown
that a reload or another tab could take back. A verb that is refused changes nothing.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.words import games as words
from surefoot.dealer.deal import deal, needs_repair
from surefoot.dealer.random import Random
from surefoot.errors import FormatError, LevelError, StorageError
from surefoot.referee import host, picks, stored, tab
from surefoot.referee.shelf import Shelf
from surefoot.referee.table import Table, sketch_of
from surefoot.rules.board import PLAYING, READY, WON
from surefoot.rules.clock import whole_seconds
from surefoot.rules.game import Game
from surefoot.rules.gestures import action_of
from surefoot.rules.origins import FRESH

if TYPE_CHECKING:
    from surefoot.contract.common import Gesture, Json, Words
    from surefoot.contract.play import (
        Answer,
        Keep,
        Logic,
        Notes,
        Now,
        Picks,
        Source,
        Standing,
        View,
    )
    from surefoot.referee.host import Task


class Referee:
    _own: Table
    """The player's own game, which waits, paused, while there is a trial."""

    def __init__(self) -> None:
        self.shelf = Shelf()
        self._trial: tab.Trial | None = None
        self._undo: tab.Undo | None = None
        self._picks = picks.first_picks()
        self._clocks: dict[str, int] = {}
        self._note: Json = {}
        """What this tab had before it loaded."""
        self._unreached = False
        """Whether storage has yet to say what the note's game is."""
        self._inherited = False

    def start(self, now: Now, notes: Notes, note: object, inherited: bool) -> Task[Answer]:
        """Come back to the game in a tab's note, which a new tab has `inherited` from the last."""
        self._read(notes)
        self._note, self._inherited = note if isinstance(note, dict) else {}, inherited
        try:
            self._seat(_fresh_game(self._picks, now))
        except LevelError:
            self._picks = picks.first_picks()
            self._seat(_fresh_game(self._picks, now))
        notice = yield from self._restore()
        if not inherited:
            self._trial = tab.noted_trial(self._note, self._clocks)
        answer = yield from self._answer(now)
        if notice:
            answer["notice"] = notice
        return answer

    def begin(self, now: Now, notes: Notes, source: Source) -> Task[Answer]:
        """Replace the game at once. If it was started, Undo can bring it back."""
        yield from self._catch_up(notes)
        if source["kind"] == "playable":
            if not self._own.game.board.finished:
                return (yield from self._answer(now))
            source = {"kind": "next"}
        chosen = picks.read_picks(self._picks)
        if picks.repick(chosen, source):
            kept = _fresh_game(chosen, now)
        else:
            yield from host.load_rest()
            from surefoot.referee.boards import game_from

            kept = yield from game_from(source, self.shelf, self._own.kept, now)
        self._picks, self._trial, self._unreached = chosen, None, False
        if kept.id != self._own.kept.id:
            picks.name_unnamed(kept.game, chosen)
            yield from self._replace(kept, now)
            if source["kind"] == "takeback":
                self._own.start_running(now)
        return (yield from self._answer(now))

    def choose(self, now: Now, notes: Notes, family: str, logic: Logic) -> Task[Answer]:
        """Set a family's logic. For the level in play, that is a change of level."""
        yield from self._catch_up(notes)
        self._picks["logic"][family] = logic
        record = self._table.game.record
        in_play = record.origin == FRESH and picks.family_of(self._picks["level"]) == family
        if in_play:
            yield from self._replace(_fresh_game(self._picks, now), now)
        return (yield from self._answer(now))

    def undo(self, now: Now, notes: Notes) -> Task[Answer]:
        """Bring back the game that was replaced, and drop the new one if it was only a slip."""
        self._read(notes)
        undo, self._undo = self._undo, None
        if undo:
            if tab.is_slip(self._own.game):
                yield from self.shelf.discard(self._own.kept)
            else:
                yield from self._leave(self._own.kept)
            self._own = undo.table
        yield from self._follow()
        answer = yield from self._answer(now)
        if undo and self._own.game.board.finished:
            answer["notice"] = words.FINISHED_ELSEWHERE
        return answer

    def move(self, now: Now, gesture: Gesture, tile: int) -> Task[Answer]:
        """Act on a tile, and deal the board if it is the first to open."""
        table = self._table
        game, level = table.game, table.game.record.level
        action, was_live = action_of(gesture, game.board.position, tile), table.live
        if was_live and game.needs_layout(action, tile):
            if needs_repair(level):
                yield from host.load_rest()
            game.deal((yield from deal(level, tile, Random(int(now["seed"], 16)))))
        opening = game.board.status == READY
        changed = table.play(action, tile, now)
        if changed and table is self._own:
            self._unreached = False
            if opening or game.board.finished:
                yield from self._note_if_seen(table.kept)
        if not game.board.finished:
            return {"view": self._view(now, changed), "keep": None}
        answer = yield from self._answer(now)
        won = was_live and table is self._own and game.board.status == WON
        if won and game.ranked and level.listed:
            answer["report"] = {"level": level.key, "seconds": whole_seconds(game.time)}
        return answer

    def settle(self, now: Now) -> Task[Answer]:
        """The last answer has been shown: run the clock, and store whatever is not stored yet."""
        table = self._table
        table.run(now["at"])
        if self._unreached:
            yield from self._restore()
        return (yield from self._answer(now, table))

    def pause(self, now: Now) -> Task[Answer]:
        self._table.pause(now["at"])
        return (yield from self._answer(now, self._table))

    def resume(self, now: Now, notes: Notes) -> Task[Answer]:
        shown = self._table
        yield from self._catch_up(notes)
        self._table.resume(now, self._clocks.get(self._table.kept.id, 0))
        return (yield from self._answer(now, shown))

    def refresh(self, now: Now, notes: Notes) -> Task[Answer]:
        """Catch up with other tabs, and with the date."""
        shown = self._table
        yield from self._catch_up(notes)
        return (yield from self._answer(now, shown))

    def hint(self, now: Now) -> Task[Answer]:
        """Give a hint, and charge for it if it is a new one. A paused game gets none."""
        yield from host.load_rest()
        from surefoot.referee.help import take_hint

        table = self._table
        hint = yield from take_hint(table, now)
        answer = yield from self._answer(now, table)
        if hint and table is self._table:
            answer["hint"] = hint
        return answer

    def odds(self, now: Now) -> Task[Answer]:
        """Show the odds, which unranks the game."""
        yield from host.load_rest()
        from surefoot.referee.help import take_odds

        table = self._table
        odds = yield from take_odds(table, now)
        answer = yield from self._answer(now, table)
        if odds and table is self._table:
            answer["odds"] = odds
        return answer

    def try_from(self, now: Now, id: str, move: int, again: bool) -> Task[Answer]:
        """Start a trial from before a move of a finished game, or go on with that one."""
        if again or self._trial is None or self._trial.branch != [id, move]:
            yield from host.load_rest()
            from surefoot.referee.help import trial_table

            table = yield from trial_table(self.shelf, id, move, now)
            self._own.pause(now["at"])
            self._trial = tab.Trial(table, [id, move])
        return (yield from self._answer(now))

    def end_trial(self, now: Now, notes: Notes) -> Task[Answer]:
        self._trial = None
        yield from self._catch_up(notes)
        return (yield from self._answer(now))

    @property
    def _table(self) -> Table:
        return self._trial.table if self._trial else self._own

    def _seat(self, kept: stored.Kept, elsewhere: bool = False) -> None:
        self._own = Table(kept, self._clocks.get(kept.id, 0))
        self._own.elsewhere = elsewhere

    def _restore(self) -> Task[Words | None]:
        """Seat the game in the note, or say why not. If storage fails, `settle` tries again."""
        self._unreached = False
        try:
            kept = yield from tab.noted_game(self._note, self.shelf, self._inherited)
        except StorageError as error:
            self._unreached = True
            if "id" not in self._note:
                return None
            return {"title": words.LAST_GAME_UNREAD, "text": str(error)}
        except FormatError as error:
            return {"title": words.LAST_GAME_UNREAD, "text": f"{error} {words.GAME_IS_KEPT}"}
        if kept:
            picks.name_unnamed(kept.game, self._picks)
            self._undo = yield from tab.noted_undo(self._note, self.shelf, kept, self._clocks)
            self._seat(kept)
            yield from self._follow()
        return None

    def _read(self, notes: Notes) -> None:
        self._picks, self._clocks = picks.read_picks(notes["picks"]), notes["clocks"]
        self.shelf.held.adopt(notes["held"])

    def _catch_up(self, notes: Notes) -> Task[None]:
        self._read(notes)
        if self._unreached:
            yield from self._restore()
        yield from self._follow()
        self._point_picks()

    def _follow(self) -> Task[None]:
        """Take up another tab's version of the game, if that stands."""
        ours = self._own.game
        try:
            theirs = yield from self.shelf.latest_of(self._own.kept)
        except (FormatError, StorageError):
            return
        if theirs is None or stored.is_same(ours, theirs.game):
            return
        if theirs.id != ours.record.id or not stored.supersedes(ours, theirs.game, shown=True):
            self._seat(theirs, elsewhere=True)

    def _point_picks(self) -> None:
        """The picks are this tab's, whatever was picked in another.

        A board that is yet to be started is the next to be played, so they show its logic too.
        """
        game = self._own.game
        if game.record.origin == FRESH:
            picks.point_at(self._picks, game.record.level, game.record.name)
            if game.board.status == READY:
                picks.take_logic(self._picks, game.record.level)

    def _replace(self, kept: stored.Kept, now: Now) -> Task[None]:
        """After two slips in a row, Undo still brings back the game from before the first."""
        old = self._own
        old.pause(now["at"])
        if self._undo and self._undo.table.kept.id == kept.id:
            self._undo = None
        if self._undo is None and old.game.board.status == PLAYING:
            self._undo = tab.Undo(old, 0)
        else:
            yield from self._leave(old.kept)
        if self._undo:
            self._undo.until = kept.game.moves + tab.UNDO_MOVES
        self._seat(kept)

    def _note_if_seen(self, kept: stored.Kept) -> Task[None]:
        """A board that was laid out beforehand may have been played in another tab meanwhile."""
        record = kept.game.record
        if record.origin != FRESH and not record.seen:
            record.seen = bool((yield from self.shelf.others_on_its_board(record)))
            kept.events = None

    def _leave(self, kept: stored.Kept) -> Task[None]:
        """Be done with a game for good. One that was started counts as played and not won."""
        status = kept.game.board.status
        if status == READY:
            yield from self.shelf.discard(kept)
        elif status == PLAYING:
            kept.game.record.left = True
            yield from self.shelf.save(kept)

    def _answer(self, now: Now, shown: Table | None = None) -> Task[Answer]:
        """Store the game, and give its view: without faces, if the page has `shown` this table."""
        standing = yield from self.shelf.save(self._own.kept)
        if standing is not self._own.kept:
            self._seat(standing, elsewhere=True)
        elif self._undo and not self._can_undo:
            undo, self._undo = self._undo, None
            yield from self._leave(undo.table.kept)
        self._point_picks()
        self.shelf.stock.supply(self._own.game)
        return {
            "view": self._view(now, [] if shown is self._table else None),
            "keep": self._keep(now),
        }

    @property
    def _can_undo(self) -> bool:
        unstarted = self._own.game.board.status == READY
        return self._undo is not None and (unstarted or self._own.game.moves < self._undo.until)

    def _view(self, now: Now, changed: list[int] | None) -> View:
        held = self.shelf.held
        standing: Standing = {
            "canUndo": self._can_undo and not self._trial,
            "unsaved": bool(held.games or held.reports) or self._unreached,
            "dealing": self.shelf.stock.want(self._table.game),
        }
        return self._table.view(now, changed, standing)

    def _keep(self, now: Now) -> Keep:
        note = tab.write_note(self._own.kept, self._undo, self._trial)
        return {
            "tab": self._note if self._unreached else note,
            "hold": self.shelf.held.news(),
            "picks": self._picks,
            "sketch": sketch_of(self._own.game, now["day"]),
        }


def _fresh_game(chosen: Picks, now: Now) -> stored.Kept:
    return stored.Kept(Game(picks.fresh_record(chosen, now["seed"], now["date"])))
