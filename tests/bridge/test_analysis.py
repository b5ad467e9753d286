import pytest

from tests.portable.runtimes import Transcript


def ask(verb, mines, *rows, **more):
    size = {"rows": len(rows), "columns": len(rows[0]), "mines": mines}
    return Transcript()(f"analysis.{verb}", faces="".join(rows), **size, **more)


@pytest.fixture
def no_counting(monkeypatch):
    monkeypatch.setattr("surefoot.solver.odds.WORK_LIMIT", 0)


def test_certain_tiles_come_with_odds_and_the_easiest_reason():
    found = ask("analyse", 2, "1HH", "1HH", "2HH", "HHH")
    assert found["odds"]["percents"] == [-1, 0, 0, -1, 100, 0, -1, 0, 0, 50, 50, 0]
    assert (found["odds"]["far"], found["odds"]["plain"]) == (None, [])
    assert (found["safe"], found["mines"]) == ([1, 2, 5, 7, 8, 11], [4])
    assert (found["reason"]["tile"], found["reason"]["title"]) == (7, "The 1-1 pattern")
    assert found["text"] == "Logic proves 6 safe tiles and 1 mine."


def test_far_tiles_share_one_chance_and_a_full_numbers_mines_are_plain():
    odds = ask("analyse", 3, "1H2H1HHHHH")["odds"]
    assert odds == {
        "percents": [-1, 100, -1, 100, -1, 0, -1, -1, -1, -1],
        "far": 25,
        "plain": [1, 3],
    }


def test_a_flag_is_not_believed_and_a_wrong_one_is_pointed_out():
    found = ask("analyse", 1, "1HF")
    assert found["safe"] == [2]
    assert "One flag is on a safe tile" in found["text"]


def test_with_nothing_safe_the_odds_are_given():
    found = ask("analyse", 1, "01H", "01H")
    assert (found["title"], found["reason"]) == ("No tile is certainly safe", None)
    assert found["odds"] == {"percents": [-1, -1, 50, -1, -1, 50], "far": None, "plain": []}


@pytest.mark.parametrize(("mines", "row"), [(1, "1H"), (0, "00")])
def test_a_cleared_board_needs_no_guess(mines, row):
    found = ask("analyse", mines, row)
    assert found["title"] == "Nothing left to open"


def test_an_impossible_position_shows_where_it_is_wrong():
    found = ask("analyse", 2, "03H", "HHH")
    assert (found["fault"], found["odds"], found["safe"]) == ([0, 1], None, [])
    assert "row 1, column 2" in found["text"]
    assert ask("why", 2, "03H", "HHH", tile=2)["text"] == found["text"]


@pytest.mark.usefixtures("no_counting")
def test_a_position_too_complex_to_count_keeps_its_deductions():
    rows = ("1HH", "1HH", "2HH", "HHH")
    found = ask("analyse", 3, *rows)
    assert (found["title"], found["odds"], found["safe"]) == ("Too complex to count", None, [7])
    assert found["reason"] == ask("why", 3, *rows, tile=7)["reason"]
    assert "No deduction settles row 1, column 2" in ask("why", 3, *rows, tile=1)["text"]


def test_why_gives_a_tiles_proof_or_else_its_odds():
    def why(tile):
        return ask("why", 3, "13H", "HHH", tile=tile)

    assert 2 in why(2)["reason"]["mines"]
    assert (why(3)["title"], why(3)["reason"]) == ("50% chance of a mine", None)
    assert why(1)["text"] == "The tile at row 1, column 2 touches 3 mines."
