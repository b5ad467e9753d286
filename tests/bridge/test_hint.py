import pytest

from surefoot.bridge.table import table
from surefoot.solver import odds
from tests.coach.games import played
from tests.portable.runtimes import Transcript

EDGE = "...... ...... ..*... *..*.*"


@pytest.fixture
def call():
    return Transcript()


def sit(call, board, moves):
    table.seat(played(board, moves), 0)
    call("play.resume", at=0)


def test_a_hint_costs_ten_seconds_once_and_leaves_its_tile_covered(call):
    sit(call, EDGE, "open 0")
    first, again = call("hint.hint", at=5), call("hint.hint", at=9)
    tile = first["reason"]["tile"]
    assert first["reason"]["proved"]
    assert again["reason"] == first["reason"]
    assert (table.game.hinted, again["view"]["clock"]["penalty"]) == (tile, 10_000)
    assert table.game.board.face(tile) == "H"
    call("play.move", gesture="dig", tile=tile, at=10, seed="0")
    assert call("hint.hint", at=11)["view"]["clock"]["penalty"] == 20_000


def test_a_standing_hint_stays_although_the_player_has_moved_elsewhere(call):
    sit(call, EDGE, "open 0, hint 22, flag 18")
    answer = call("hint.hint", at=9000)
    assert (answer["reason"]["tile"], answer["view"]["clock"]["penalty"]) == (22, 10_000)


def test_before_the_first_tile_a_hint_is_free(call):
    call("play.load", record=call("play.fresh", id="a", date=1, level="wide-easy"), played=0)
    answer = call("hint.hint", at=1)
    assert (answer["reason"]["tile"], answer["view"]["clock"]["penalty"]) == (None, 0)
    assert "first tile is always safe" in answer["reason"]["text"]


def test_before_the_first_tile_a_hint_points_at_a_marked_start(call):
    call("play.load", record=call("daily.record", id="a", date=1, day="2026-12-31"), played=0)
    answer = call("hint.hint", at=1)
    assert answer["reason"]["safe"] == [answer["view"]["start"]]
    assert answer["view"]["clock"]["penalty"] == 0


def test_a_flag_on_a_provably_safe_tile_is_pointed_out_first(call):
    sit(call, EDGE, "open 0, flag 22, flag 19")  # Both are wrong, but only 22 can be shown to be.
    reason = call("hint.hint", at=1)["reason"]
    assert (reason["tile"], reason["proved"]) == (22, True)
    assert reason["text"].startswith("The flag on this tile is wrong")


def test_with_no_proof_the_hint_is_safe_unflagged_beside_the_opening_and_says_so(call):
    sit(call, "*.... ..... ....* *...*", "open 6, flag 7")
    reason = call("hint.hint", at=1)["reason"]
    assert (reason["tile"], reason["proved"], reason["clues"]) == (2, False, [])
    assert "could not have worked it out" in reason["text"]
    assert call("hint.hint", at=2)["reason"]["tile"] == 2


def test_if_only_a_flagged_tile_is_safe_the_hint_is_that_one(call):
    sit(call, "..* ...", "open 0, flag 5")
    reason = call("hint.hint", at=1)["reason"]
    assert (reason["tile"], reason["proved"]) == (5, False)
    assert reason["text"].startswith("The flag on this tile is wrong")


def test_a_position_too_complex_to_count_is_never_said_to_need_luck(call, monkeypatch):
    monkeypatch.setattr(odds, "WORK_LIMIT", 0)
    sit(call, "*.... ..... ....* *...*", "open 6")
    reason = call("hint.hint", at=1)["reason"]
    assert (reason["title"], reason["proved"]) == ("Too much to work out", False)
    answer = call("hint.odds", at=2)
    assert answer["percents"] is None
    assert "too much" in answer["message"]


@pytest.mark.parametrize("moves", ["open 0", "open 0, open 14"])
def test_a_paused_or_finished_game_gets_no_hint(call, moves):
    table.seat(played(EDGE, moves), 0)
    answer = call("hint.hint", at=1)
    assert (answer["reason"], answer["view"]["clock"]["penalty"]) == (None, 0)


def test_odds_unrank_the_game_and_are_recorded_once(call):
    sit(call, "..* ...", "open 0")
    call("hint.odds", at=1)
    answer = call("hint.odds", at=2)
    assert answer["percents"] == [-1, -1, 50, -1, -1, 50]
    assert not answer["view"]["ranked"]
    assert [event[1] for event in table.game.record.events] == ["open", "odds"]


def test_pausing_is_no_way_to_see_the_odds_of_a_ranked_game(call):
    table.seat(played(EDGE, "open 0"), 0)
    answer = call("hint.odds", at=1)
    assert (answer["percents"], answer["view"]["ranked"]) == (None, True)
