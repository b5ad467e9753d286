import csv
import json

from typer.testing import CliRunner

from surefoot.cli import app
from tests.coach.games import played

RECORD = json.dumps(played("..... ..... .*.*. ..... ..*..", "open 0, open 11").record.to_json())


def review(*arguments, input=None):
    return CliRunner().invoke(app, ["review", *map(str, arguments)], input=input)


def test_a_review_gives_the_verdict_the_figures_and_each_moment_with_its_proof():
    result = review("-", input=RECORD)
    text = " ".join(result.stdout.split())
    assert result.exit_code == 0
    assert "5x5-3-safe, lost, 1.00 s That mine could be proved." in text
    assert "0% accuracy" in text
    assert "0:01 Move 2: a known mine" in text
    assert "The tile at row 3, column 2 is a mine." in text


def test_json_is_a_line_a_game_with_every_move():
    game = json.loads(review("--json", "-", input=RECORD).stdout)
    assert (game["result"], game["seconds"], game["accuracy"]) == ("lost", 1.0, 0)
    assert game["moves"][1] == {
        "seconds": 1.0,
        "action": "open",
        "tile": [2, 1],
        "judgement": "known mine",
    }


def test_a_bad_file_sets_the_status_and_does_not_stop_the_others(tmp_path):
    files = {"cut.json": RECORD[:-9], "position.mine": "2x1x1\n1H\n", "[red]\x1b.json": RECORD}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = review(tmp_path / "absent", *(tmp_path / name for name in files))
    assert result.exit_code == 1
    absent, cut, position = result.stderr.splitlines()
    assert "absent: No such file" in absent
    assert "cut short" in cut
    assert "This is a position" in position
    assert "[red]�.json: 5x5-3-safe, lost" in result.stdout


def test_the_sample_replays_give_their_known_figures(samples):
    with (samples / "expected.tsv").open() as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if "replays/" in row["file"]]
    lines = review("--json", *(samples / row["file"] for row in rows)).stdout.splitlines()
    for row, game in zip(rows, map(json.loads, lines), strict=True):
        assert game["3bv"] == int(row["3bv"])
        if row["result"]:
            assert game["seconds"] == float(row["seconds"])
            assert (game["result"] == "won") == (row["result"] == "won")
