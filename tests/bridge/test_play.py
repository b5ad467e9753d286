import json

import pytest

from tests.portable.runtimes import Transcript


@pytest.fixture
def call():
    call = Transcript()
    record = call("play.fresh", id="ab", date=1, level="classic-expert")
    call("play.load", record=record, played=0)
    return call


def move(call, gesture, tile, at, seed="1"):
    return call("play.move", gesture=gesture, tile=tile, at=at, seed=seed)["view"]


def times(call):
    return [event[0] for event in call("play.saved", events=None)["record"]["events"]]


def test_the_clock_charges_neither_waiting_nor_dealing_nor_pauses(call):
    move(call, "flag", 479, 1_000)
    move(call, "dig", 0, 2_000)
    call("play.resume", at=5_000)
    move(call, "flag", 479, 5_250)
    call("play.pause", at=6_000)
    assert move(call, "flag", 479, 7_000)["changed"] == []
    call("play.resume", at=60_000)
    move(call, "flag", 479, 60_001)
    assert times(call) == [0, 0, 250, 1_001]


def test_a_reloaded_game_is_paused_with_the_time_since_its_last_move(call):
    move(call, "dig", 0, 0)
    view = call("play.load", record=call("play.saved", events=None)["record"], played=7_000)
    assert view["clock"] == {"played": 7_000, "since": None, "penalty": 0}


def test_the_view_is_the_same_wherever_the_unseen_mines_lie():
    def answers(last_row):
        call = Transcript()
        fresh = call("play.fresh", id="ab", date=1, level="3x4-2-safe")
        call("play.load", record=fresh | {"layout": ["*...", "....", last_row]}, played=0)
        move(call, "dig", 1, 0)
        call("play.resume", at=0)
        for gesture, tile in [("flag", 8), ("flag", 11), ("chord", 1), ("dig", 11)]:
            move(call, gesture, tile, 5)
        return json.dumps(call.answers)

    assert answers("*...") == answers("...*")


def test_only_a_finished_game_can_be_retried(call):
    move(call, "dig", 0, 0)
    record = call("play.saved", events=None)["record"]
    assert call.answer("play.retry", id="cd", date=2, record=record)["kind"] == "IllegalMoveError"
