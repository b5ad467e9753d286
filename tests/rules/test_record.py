import pytest

from surefoot import FormatError
from surefoot.rules.game import Game
from surefoot.rules.record import record_from_json

FORMAT_1 = {
    "version": 1,
    "id": "0123456789abcdef",
    "date": 1_798_675_200_000,
    "level": "2x3-1-safe",
    "origin": "challenge",
    "layout": ["..*", "..."],
    "start": [0, 1],
    "beat": 9000,
    "day": None,
    "events": [
        [0, "flag", 0, 2],
        [0, "open", 0, 1],
        [400, "hint", 1, 1],
        [500, "odds"],
        [1500, "chord", 0, 1],
    ],
}
"""Players have records like this. It must open in every later release."""


def test_a_format_1_record_replays_and_is_written_back_unchanged():
    game = Game(record_from_json(FORMAT_1))
    assert (game.board.status, game.time, game.ranked) == ("won", 11_500, False)
    assert game.record.to_json() == FORMAT_1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"version": 2}, "format 2"),
        ({"id": "<b>"}, '"id"'),
        ({"layout": ["..*", "..*"]}, '"layout"'),
        ({"start": [0, 2]}, '"start"'),
        ({"events": [[0, "open", 5, 5]]}, '"events"'),
        ({"events": [[9, "odds"], [8, "odds"]]}, '"events"'),
        ({"events": [[0, "open", 1, 1]]}, "event 1"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(damage, cause):
    with pytest.raises(FormatError, match=cause):
        Game(record_from_json(FORMAT_1 | damage))
