"""The course, gone through as a player would."""

import pytest

from surefoot.coach.course import CHAPTERS
from surefoot.coach.lesson import TASKS
from surefoot.coach.sources import CLICKS
from tests.app.tabs import Browser
from tests.app.test_practice import Solver


def states(tab):
    return [chapter["state"] for chapter in tab.learn()["chapters"]]


def to_the_board(solver):
    """Gives how many pages of a picture and how many puzzles there were."""
    pages = puzzles = 0
    while solver.puzzle["stage"] == "picture":
        pages += 1
        solver.next()
    while solver.shown["score"] != "The board":
        puzzles += 1
        solver.fail()
        solver.next()
    return pages, puzzles


def clear_by_help(solver):
    """A board on chords shows its way only by failing, so that one is tried again."""
    if "clicks" in solver.puzzle["title"]:
        state = solver.shown["state"]
        solver.fail()
        way = solver.puzzle["picture"]
        solver.ask("start", source=solver.source, kept=state, at_end=False)
        for tile in way["mines"]:
            solver.pick(tile, flag=True)
        for tile in [clue["tile"] for clue in way["clues"]] + way["safe"]:
            solver.pick(tile)
    while solver.puzzle["stage"] != "answered":
        solver.fail()
        reason = solver.puzzle["reason"]
        solver.pick(reason["tile"] if reason else solver.puzzle["best"])
    assert solver.puzzle["tone"] == "good"


def test_a_newcomer_is_led_through_every_chapter_to_the_end(tab):
    assert tab.learn()["next"]["fragment"] == "lesson"
    last = {"step": len(TASKS) - 1, "tile": TASKS[-1].targets[0]}
    tab.call("lesson.move", gesture="dig", touch=True, now=tab.browser.now(), **last)
    step = tab.learn()["next"]
    for number, chapter in enumerate(CHAPTERS, 1):
        assert step["title"].startswith(f"Chapter {number}:")
        solver = Solver(tab, step["fragment"].removeprefix("drill="))
        pages, puzzles = to_the_board(solver)
        assert (pages >= 2, puzzles) == (bool(chapter.diagrams), 5)
        clear_by_help(solver)
        assert solver.next() is None
        ending = solver.shown["ending"]
        assert ending["text"] in (
            f"That makes {number} of the 11 chapters.",
            "That is the whole course.",
        )
        assert ending["gains"]
        step = ending["next"]
    assert (set(states(tab)), step["title"]) == ({"done"}, "Play a few games")


def test_nothing_is_locked_and_a_chapter_goes_on_in_another_browser_from_a_backup(tab):
    solver = Solver(tab, "chapter.count")
    while solver.shown["score"] != "Puzzle 3 of 5":
        solver.fail()
        solver.next()
    other = Browser(seed=2).tab()
    other.import_(tab.export())
    (listed,) = [each for each in other.learn()["chapters"] if "Counting" in each["title"]]
    assert listed["text"] == "2 of 5 puzzles done, then a board to clear"
    assert Solver(other, "chapter.count").shown["score"] == "Puzzle 3 of 5"


def test_the_pages_of_a_picture_are_counted_from_one(tab):
    solver = Solver(tab, "chapter.1-1")
    for page in (1, 2, 3):
        assert solver.shown["score"].endswith(f"{page} of 3")
        solver.next()


def test_the_board_of_chords_is_larger_than_its_puzzles(tab):
    (chapter,) = [each for each in CHAPTERS if each.teaches[0] == CLICKS]
    solver = Solver(tab, f"chapter.{chapter.name}")
    while solver.puzzle["stage"] == "picture":
        solver.next()
    rows = solver.puzzle["rows"]
    to_the_board(solver)
    assert solver.puzzle["rows"] > rows


def test_a_mine_shows_why_and_the_chapter_takes_another_board(tab):
    solver = Solver(tab, "chapter.numbers")
    to_the_board(solver)
    solver.mine, solver.lit = True, None
    solver.puzzle["stage"] = "shown"
    mine = solver.tiles(True)[0]
    puzzle = solver.pick(mine)
    assert (puzzle["faces"][mine], puzzle["reason"]["tile"]) == ("X", mine)
    assert (solver.next()["stage"], solver.shown["score"]) == ("asked", "The board")
    assert states(tab)[0] == "next"


def test_going_through_a_finished_chapter_again_leaves_it_finished(tab):
    solver = Solver(tab, "chapter.1-1")
    to_the_board(solver)
    clear_by_help(solver)
    again = Solver(tab, "chapter.1-1")
    assert to_the_board(again) == (3, 5)
    assert states(tab)[2] == "done"


@pytest.mark.parametrize("source", ["chapter", "chapter.none", "game"])
def test_a_chapter_that_does_not_exist_is_refused_by_name(tab, source):
    arguments = {"source": source, "kept": None, "at_end": False, "now": tab.browser.now()}
    assert f'"{source}"' in tab.call.answer("practice.start", **arguments)["error"]
