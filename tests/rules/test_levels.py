import pytest

from surefoot import Game, LevelError


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("pocket-beginner", "9x9-10-opening"),
        ("pocket-medium", "12x12-24-opening"),
        ("pocket-expert", "14x14-40-opening"),
        ("wide-easy", "9x9-10-safe"),
        ("wide-medium", "12x16-30-safe"),
        ("wide-hard", "14x24-55-safe"),
        ("classic-beginner", "9x9-10-safe"),
        ("classic-intermediate", "16x16-40-safe"),
        (" Classic-Expert\n", "16x30-99-safe"),
        ("02X2-3-Safe", "2x2-3-safe"),
    ],
)
def test_a_name_is_a_label_for_a_key(name, key):
    assert Game(name).level == key


def test_the_switch_decides_the_kind_of_deal():
    assert Game("classic-expert", no_guess=True).level == "16x30-99-noguess"


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ("5x5-99-safe", "holds 1 to 24 mines, not 99"),
        ("5x5-17-opening", "holds 1 to 16 mines, not 17"),
        ("5x5-0-safe", "not 0"),
        ("3x3-1-noguess", "no room"),
        ("1x9-1-safe", "2 to 100 rows, not 1"),
        ("9x101-1-safe", "2 to 100 columns, not 101"),
        ("9x9-10-easy", "noguess, tricky or hard"),
        ("9x9-²-safe", "is not a level"),
        ("9" * 9999, "is not a level"),
        ("", "is not a level"),
    ],
)
def test_a_bad_level_is_refused_with_its_cause(level, cause):
    with pytest.raises(LevelError, match=cause):
        Game(level)
