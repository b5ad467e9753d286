import json
from functools import cache

import pytest

from surefoot.coach import advice
from surefoot.coach.review import report
from surefoot.coach.review.findings import examine
from surefoot.coach.review.lapses import no_charge
from surefoot.coach.study import study_of, total_of
from surefoot.jobs import finish
from surefoot.rules.record import record_from_json
from tests.coach.games import played
from tests.coach.players import LEVEL_FOR, Simulated
from tests.reading import as_read

POCKET = "14x14-40-noguess"


def next_step(*arguments):
    return as_read(advice.next_step(*arguments))


def studied(records):
    """Newest first, as the coach takes them."""
    return [study_of(finish(examine(record, in_full=False))) for record in records][::-1]


@cache
def ten_games(weak, level=POCKET, **manner):
    player = Simulated(weak, **manner)
    return player, studied([game.record for game in player.games(level)])


@pytest.mark.parametrize(
    ("weak", "manner"),
    [(weak, {"flags": True, "seed": 1}) for weak in LEVEL_FOR]
    + [(weak, {"flags": False, "pace": 300}) for weak in ("1-1", "1-2", "1-2-1", "overlap")],
)
def test_a_planted_weakness_is_named_from_ten_games_with_its_seconds(weak, manner):
    player, studies = ten_games(weak, LEVEL_FOR[weak], **manner)
    assert next_step(studies, [])["source"] == weak
    assert total_of(weak, studies)["lost"] == pytest.approx(player.planted, rel=0.25)


@pytest.mark.parametrize("pace", [250, 600, 2000])
@pytest.mark.parametrize("flags", [True, False])
def test_a_fluent_player_is_told_of_no_weakness(pace, flags):
    _, studies = ten_games(None, pace=pace, flags=flags, seed=pace)
    assert next_step(studies, [])["title"] == "No skill is holding you up"


def test_the_evidence_is_what_was_measured():
    player, studies = ten_games("1-1")
    step, total = next_step(studies, []), total_of("1-1", studies)
    assert step["title"] == f"1-1 patterns cost you {total['lost'] / 10_000:.1f} s a game"
    assert step["text"].startswith(f"You met {total['moves']} in your last 10 games")
    assert total["moves"] == pytest.approx(player.met["1-1"], abs=2)


def test_the_advice_follows_a_player_who_improves_or_has_just_practised():
    (_, weak), (_, fluent) = ten_games("1-1"), ten_games(None, pace=600, flags=True, seed=600)
    assert next_step(weak + fluent, [])["source"] == "1-1"
    assert next_step(fluent + weak, [])["source"] == "mixed"
    assert next_step(weak, ["1-1"])["title"] == "Now try it in a game"


def test_asking_for_hints_at_a_skill_is_a_weakness_in_it():
    _, studies = ten_games("1-1", hints=True)
    assert next_step(studies, [])["title"] == "1-1 patterns keep slipping past you"
    assert total_of("1-1", studies)["slow"] < 3


@pytest.mark.parametrize(
    ("board", "moves", "title"),
    [
        (".*.. .... .... ...*", "open 0, open 1", "Your guesses could be safer"),
        ("..... ..... *..*. .....", "open 0, flag 12, chord 6", "Flag only what you can prove"),
        ("..*.*..", "open 0, open 2", "Look twice before you open"),
        (
            "..... ..... .*.*. ..... ..*..",
            "open 0, open 11",
            "1-2-1 patterns keep slipping past you",
        ),
    ],
)
def test_losing_in_one_way_again_and_again_is_named(board, moves, title):
    assert next_step(studied([played(board, moves).record] * 3), [])["title"] == title


@pytest.mark.parametrize(
    ("habit", "title"),
    [
        ({"dither": 8000}, "Choosing guesses costs you"),
        ({"roams": 12}, "Crossing the board costs you"),
    ],
)
def test_time_that_is_lost_outside_any_skill_is_named(habit, title):
    _, studies = ten_games(None, "14x14-45-opening", **habit)
    assert next_step(studies, [])["title"].startswith(title)


def made_up(games=10, time=100_000, loss=None, **charges):
    """Studies of a player whose pace is 300 ms. Each charge is that of every game."""
    _, (study, *_) = ten_games("1-1")
    charged = {use: no_charge() | charge for use, charge in charges.items()}
    return [study | {"time": time, "pace": 300, "loss": loss, "charges": charged}] * games


def stalls(moves, lost):
    return {"moves": moves, "slow": moves, "lost": moves * lost, "time": moves * (lost + 300)}


@pytest.mark.parametrize(
    ("studies", "source"),
    [
        (lambda: made_up(overlap=stalls(3, 700)), "overlap"),
        (lambda: made_up(overlap=stalls(2, 700)), "mixed"),
        (lambda: made_up(overlap=stalls(2, 2000), count=stalls(2, 3500)), "overlap"),
        (lambda: made_up(overlap=stalls(2, 2000), count=stalls(2, 4500)), "count"),
        (lambda: made_up(2, count=stalls(1, 5000)) + made_up(8), "count"),
        (lambda: made_up(2, count=stalls(1, 900)) + made_up(8), None),
        (lambda: made_up(satisfied={"misses": 1, "risked": 900}), "satisfied"),
        (lambda: made_up(3, count={"misses": 1, "risked": 900}) + made_up(12), "count"),
        (lambda: made_up(3, count={"misses": 1, "risked": 900}) + made_up(13), None),
        (lambda: made_up(guessing=stalls(40, 400)), None),
        (lambda: made_up(guessing=stalls(20, 600)), "guess"),
        (lambda: made_up(1, guessing=stalls(1, 119_000)) + made_up(9, 1000), None),
    ],
)
def test_each_threshold_of_the_advice(studies, source):
    assert next_step(studies(), [])["source"] == source


def test_too_little_evidence_is_said_to_be_so():
    _, weak = ten_games("1-1")
    plain = studied([game.record for game in Simulated("1-2").games("9x9-3-opening")])
    for studies in ([], weak[:2], plain):
        assert next_step(studies, [])["title"] == "Too early to say"
    assert next_step(plain, [])["level"].endswith("tricky")


def test_one_long_think_is_no_weakness():
    records = [game.record for game in Simulated(seed=3).games(POCKET)]
    record = next(r for r in records if "1-1" in finish(examine(r, in_full=False)).needs.skills)
    findings = finish(examine(record, in_full=False))
    at = findings.timeline.moves[findings.needs.skills.index("1-1")].event
    record.events[at:] = [(time + 90_000, *move) for time, *move in record.events[at:]]
    assert total_of("1-1", studied(records))["lost"] > 80_000
    assert next_step(studied(records), [])["source"] == "mixed"


@pytest.mark.parametrize("level", ["expert", "intermediate"])
def test_real_speed_players_are_praised_and_given_no_homework(samples, level):
    paths = sorted(samples.glob(f"games/{level}-*.json"))
    records = [record_from_json(json.loads(path.read_text())) for path in paths]
    assert next_step(studied(records), [])["title"] == "No skill is holding you up"
    for record in records:
        text = report.verdict(finish(examine(record, in_full=False)))["text"]
        assert "certain" in text.split(". ")[0]
        assert "needless" not in text
