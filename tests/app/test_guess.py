from tests.portable.runtimes import Transcript


def best(mines, faces):
    board = {"rows": 1, "columns": len(faces), "mines": mines, "faces": faces}
    return Transcript().answer("analyse.guess", board=board)


def test_a_safe_tile_is_the_best_even_under_a_flag():
    assert best(1, "H1HF")["result"] == {
        "tile": 3,
        "safest": 3,
        "text": [
            "There is no need to guess: ",
            {"kind": "place", "row": 0, "column": 3},
            " is safe.",
        ],
    }


def test_there_is_no_best_tile_when_only_mines_are_covered():
    assert best(2, "H2F") == {"result": None}


def test_an_impossible_position_is_refused():
    assert best(1, "H3H")["kind"] == "ImpossiblePositionError"
