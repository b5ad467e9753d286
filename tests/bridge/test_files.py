import json

import pytest

from surefoot.formats.mbf import write_hex
from tests.formats.damage import FILES, RECORD
from tests.formats.examples import drawn, new_game, scattered, won
from tests.portable.runtimes import Transcript


@pytest.fixture
def call():
    return Transcript()


def pasted(call, *pieces):
    answer = call.answer("files.read", name="", text=pieces, hex=None, id="ef", date=7)
    return answer.get("result", answer)


def test_a_board_is_ready_to_play_from_its_marked_start(call):
    data = FILES["a.mbf"]
    text = data.decode(errors="replace")
    found = call("files.read", name="a.mbf", text=[text], hex=data.hex(), id="ef", date=7)
    view = call("play.load", record=found["record"], played=0)
    assert (found["kind"], view["origin"], view["ranked"]) == ("board", "imported", False)
    assert view["start"] is not None


def test_a_position_comes_as_faces_and_is_written_back(call):
    found = pasted(call, "3x1x1\n1Mh")
    assert found.pop("kind") == "position"
    assert found == {"rows": 1, "columns": 3, "mines": 1, "faces": "1FH"}
    assert call("files.write_position", format="mine", **found)["text"] == "3x1x1\n1FH\n"


def test_an_imported_record_keeps_its_moves_but_not_its_claims(call):
    claims = {"origin": "daily", "day": "2026-01-02", "level": "4x5-4-noguess"}
    found = pasted(call, json.dumps(RECORD | claims))
    assert found == {
        "kind": "replay",
        "record": RECORD | {"id": "ef", "date": 7, "origin": "imported"},
    }


def test_a_replay_with_no_moves_is_a_board(call):
    found = pasted(call, "Width: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n")
    assert (found["kind"], found["record"]["start"]) == ("board", [0, 1])


def test_a_link_in_a_pasted_message_is_a_challenge(call):
    link = call("files.link", record=won(drawn(".*."), 0).record.to_json())
    found = pasted(call, f"Beat this: https://example.org/#board={link}! Good luck.")
    assert found["record"] == call("files.challenge", id="ef", date=7, link=link)
    assert (found["kind"], found["record"]["origin"]) == ("board", "challenge")


def test_a_backup_is_left_to_the_page(call):
    assert pasted(call, '{"surefoot":"backup","version":1') == {"kind": "backup"}


def test_a_board_too_large_for_the_page_says_so(call):
    assert "up to 100×100" in pasted(call, write_hex(scattered(2, 101, 3)))["error"]


def test_a_text_may_come_in_pieces(call):
    assert pasted(call, "3x1", "x1\n1", "Mh") == pasted(call, "3x1x1\n1Mh")


def test_a_game_too_long_for_the_page_says_so(call):
    replay = "Width: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n" + "0 rc (0 0)\n" * 50_001
    for text in (replay, json.dumps(RECORD) + " " * 2_000_000):
        assert "too long for the page" in pasted(call, text)["error"]


@pytest.mark.parametrize(("format", "ending"), [("record", ".json"), ("rawvf", ".rawvf")])
def test_an_exported_game_is_read_back(call, format, ending):
    file = call("files.write", record=RECORD, format=format)
    assert file["name"].endswith(ending)
    assert pasted(call, file["text"])["record"]["events"] == RECORD["events"]


def test_a_board_is_exported_as_bytes(call):
    assert call("files.write", record=RECORD, format="mbf")["hex"] == FILES["a.mbf"].hex()


@pytest.mark.parametrize("format", ["record", "rawvf", "mbf"])
def test_a_game_in_play_cannot_be_exported(call, format):
    record = new_game(drawn(".*.")).record.to_json()
    assert (
        "Only a finished game" in call.answer("files.write", record=record, format=format)["error"]
    )
