"""The features that are downloaded after the first move, and the progress of a job."""

import json
import sys

import pytest

from tests.coach.games import bot_game


@pytest.fixture
def engine(tab):
    return tab.call.engine


def show_the_lesson(engine):
    return json.loads(engine.call("job", "lesson.show", '{"step": 0, "touch": true}'))


def step(engine, reply=None):
    return json.loads(engine.step("job", json.dumps(reply)))


def test_a_feature_is_asked_for_until_it_has_loaded_and_then_never_again(engine):
    asking = {"request": {"kind": "load", "module": "surefoot.app.learn.lesson"}}
    assert show_the_lesson(engine) == asking
    assert step(engine, {"failed": True})["kind"] == "UnavailableError"
    assert show_the_lesson(engine) == asking
    assert step(engine, {"value": []}) == show_the_lesson(engine)


def test_what_a_feature_needs_is_compiled_a_module_a_step(engine, monkeypatch):
    needed = ["colorsys", "stringprep"]  # Any that are small, and not yet imported.
    for name in needed:
        monkeypatch.delitem(sys.modules, name, raising=False)
    show_the_lesson(engine)
    step(engine, {"value": needed})
    assert [name in sys.modules for name in needed] == [False, False]
    step(engine)
    assert [name in sys.modules for name in needed] == [True, False]
    assert "result" in step(engine)
    assert [name in sys.modules for name in needed] == [True, True]


def test_the_progress_of_a_review_never_runs_backward(browser):
    tab = browser.tab(bot_game("16x16-40-safe", 1, lucky=True))
    engine, progress = tab.call.engine, []
    answer = json.loads(engine.call("job", "review.start", '{"id": "ab"}'))
    while "result" not in answer:
        progress += [answer["progress"]] if "progress" in answer else []
        answer = step(engine, "request" in answer and browser.database.reply(answer["request"]))
    assert progress == sorted(progress)
    assert 0 < progress[-1] <= 100


@pytest.mark.parametrize(("level", "loads"), [("classic-expert", False), ("9x9-40-noguess", True)])
def test_only_a_crowded_boards_first_move_waits_for_more_code(tab, level, loads):
    tab.level(level)
    tab.with_shared("move", gesture="dig", tile=40)
    assert ("load" in [request["kind"] for request in tab.requests()]) == loads
