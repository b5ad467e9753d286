import pytest

from surefoot.coach.drills import make_drill
from surefoot.coach.explain import Explainer
from surefoot.dealer.random import Random
from surefoot.jobs import finish
from surefoot.solver.odds import count_odds
from surefoot.solver.skills import SKILL_NAMED, SKILLS
from tests.portable.runtimes import Transcript


@pytest.fixture
def call():
    return Transcript()


def one_number_tells(position):
    for tile, number in enumerate(position.numbers):
        around = [other for other in position.grid.neighbours[tile] if position.is_covered(other)]
        flags = len(position.flags.intersection(around))
        if flags < len(around) and number in (flags, len(around)):
            return True
    return False


def test_every_skill_but_the_exact_count_has_a_drill(call):
    listed = call("learn.skills")
    assert {entry["skill"] for entry in listed} == set(SKILL_NAMED) - {"exact"}
    assert all(entry["title"] and entry["about"] for entry in listed)


@pytest.mark.parametrize("skill", [skill.name for skill in SKILLS if skill.has_drill])
def test_drills_are_small_varied_and_need_their_skill(skill):
    drills = [finish(make_drill(skill, Random(seed))) for seed in range(25)]
    assert len({str(drill.position) for drill in drills}) == len(drills)
    for drill in drills:
        position = drill.position
        assert max(position.grid.rows, position.grid.columns) <= 8
        odds = finish(count_odds(position))
        assert all(map(odds.is_mine, position.flags))
        reason = finish(Explainer(position).tile(drill.tile))
        assert (reason.mine, len(reason.steps)) == (drill.mine, 1)
        if skill == "reduction":
            assert SKILL_NAMED[reason.skill].shape
            assert any(clue["needs"] for clue in reason.to_json()["clues"])
        else:
            assert reason.skill == skill
        if skill not in ("full", "satisfied"):
            assert not one_number_tells(position)
            easiest = finish(Explainer(position).safe())
            least = SKILL_NAMED[reason.skill].effort
            assert easiest is None or SKILL_NAMED[easiest.skill].effort >= least


@pytest.mark.parametrize("skill", ["full", "1-1", "1-2", "count"])
def test_any_provable_answer_is_right_and_any_other_is_shown_a_reason(call, skill):
    shown = call("learn.drill", skill=skill, seed="1")
    drill = finish(make_drill(skill, Random(1)))
    odds = finish(count_odds(drill.position))
    assert ("mine" in shown["prompt"]) == drill.mine
    wanted = odds.is_mine if drill.mine else odds.is_safe
    for tile, face in enumerate(shown["faces"]):
        answer = call("learn.answer", skill=skill, seed="1", tile=tile)
        assert answer["right"] == (face == "H" and wanted(tile))
        assert answer["reason"]["text"]
        assert wanted(answer["reason"]["tile"])
        assert (answer["reason"]["tile"] == tile) == answer["right"]


def test_following_the_lesson_wins_its_board(call):
    step, gestures = 0, ["dig", "dig", "flag", "dig", "flag", "dig", "dig"]
    while not (page := call("learn.lesson", step=step))["done"]:
        move = {"gesture": gestures[step], "tile": page["targets"][-1]}
        assert call("learn.lesson_move", step=step, **move) == {
            "step": step + 1,
            "correction": None,
        }
        step += 1
    assert step == 7
    assert ("H" not in page["faces"], page["minesLeft"], gestures.count("flag")) == (True, 0, 2)


@pytest.mark.parametrize(
    ("step", "gesture", "tile", "says"),
    [
        (0, "dig", 15, "marked one"),
        (1, "dig", 8, "shows a 2"),
        (2, "dig", 15, "would lose a real game. To flag it"),
        (3, "mark", 21, "this tile is safe"),
        (5, "dig", 26, "the outlined 2 itself"),
        (6, "dig", 24, "would lose"),
    ],
)
def test_a_wrong_move_is_corrected_and_the_step_stays(call, step, gesture, tile, says):
    answer = call("learn.lesson_move", step=step, gesture=gesture, tile=tile)
    assert answer["step"] == step
    assert says in answer["correction"]


@pytest.mark.parametrize(("step", "gesture", "tile"), [(0, "dig", 0), (3, "chord", 16)])
def test_another_move_with_the_same_effect_is_as_good(call, step, gesture, tile):
    assert call("learn.lesson_move", step=step, gesture=gesture, tile=tile)["step"] == step + 1


def test_what_does_not_exist_is_refused_by_name(call):
    assert '"exact"' in call.answer("learn.drill", skill="exact", seed="1")["error"]
    assert "off the board" in call.answer("learn.answer", skill="full", seed="1", tile=-1)["error"]
    assert "steps 0 to 7" in call.answer("learn.lesson", step=8)["error"]
