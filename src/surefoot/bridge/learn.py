"""Verbs for the first lesson and the drills. They store nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach import drills
from surefoot.coach.lesson import TASKS, board_at, correct
from surefoot.coach.words import lessons as words
from surefoot.coach.words.skills import NAMES
from surefoot.dealer.random import Random
from surefoot.errors import IllegalMoveError
from surefoot.rules.gestures import action_of
from surefoot.solver.skills import SKILLS

if TYPE_CHECKING:
    from surefoot.contract.coach import Drill, Lesson, LessonMove, Marked, Skill
    from surefoot.contract.common import Gesture
    from surefoot.jobs import Job
    from surefoot.referee.shelf import Shelf
    from surefoot.rules.grid import Grid


class Verbs:
    """The last drill is kept, so that marking an answer need not make it again."""

    def __init__(self, shelf: Shelf) -> None:
        self._last: dict[str, drills.Drill] = {}

    def skills(self) -> list[Skill]:
        """The skills that have drills, in teaching order."""
        names = [skill.name for skill in SKILLS if skill.has_drill]
        return [{"skill": n, "title": NAMES[n].title, "about": NAMES[n].about} for n in names]

    def drill(self, skill: str, seed: str) -> Job[Drill]:
        """The drill of a skill for a hexadecimal seed."""
        made = yield from self._make(skill, seed)
        position = made.position
        return {
            "rows": position.grid.rows,
            "columns": position.grid.columns,
            "faces": position.faces(),
            "minesLeft": position.mines - len(position.flags),
            "prompt": words.FIND_MINE if made.mine else words.FIND_SAFE,
        }

    def answer(self, skill: str, seed: str, tile: int) -> Job[Marked]:
        """Mark an answer to that drill. `text` speaks of the tile, and the `reason` follows it."""
        made = yield from self._make(skill, seed)
        _check(tile, made.position.grid)
        right, text, reason = yield from made.mark(tile)
        title = words.RIGHT if right else words.WRONG
        return {"right": right, "title": title, "text": text, "reason": reason.to_json()}

    def lesson(self, step: int) -> Lesson:
        """A step of the lesson, from 0. The one after the last is `done`, and asks nothing."""
        board = board_at(step)
        task = TASKS[step] if step < len(TASKS) else None
        title, text = words.LESSON[step][:2] if task else words.FINISHED
        return {
            "rows": board.grid.rows,
            "columns": board.grid.columns,
            "faces": board.faces(),
            "minesLeft": board.mines_left,
            "title": title,
            "text": text,
            "clues": task.clues if task else [],
            "targets": task.targets if task else [],
            "done": task is None,
        }

    def lesson_move(self, step: int, gesture: Gesture, tile: int) -> LessonMove:
        """The step to show after a move: the next one, or the same with a `correction`."""
        board = board_at(step)
        _check(tile, board.grid)
        if board.finished:
            return {"step": step, "correction": None}
        correction = correct(step, action_of(gesture, board.position, tile), tile)
        return {"step": step if correction else step + 1, "correction": correction}

    def _make(self, skill: str, seed: str) -> Job[drills.Drill]:
        key = f"{skill} {seed}"
        if key not in self._last:
            self._last = {key: (yield from drills.make_drill(skill, Random(int(seed, 16))))}
        return self._last[key]


def _check(tile: int, grid: Grid) -> None:
    if not 0 <= tile < grid.size:
        raise IllegalMoveError("That tile is off the board.")
