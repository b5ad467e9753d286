import json

import pytest

from surefoot.coach.practice.progress import DIFFICULTY
from surefoot.formats.positions import position_from_faces
from surefoot.jobs import finish
from surefoot.solver.odds import count_odds
from tests.app.tabs import DAY, Browser
from tests.coach.games import played
from tests.coach.players import Simulated

EDGE = "..... ..... .*.*. ..... ..*.."


class Solver:
    """Answers from the exact odds of what is on show."""

    took = 2500

    def __init__(self, tab, source):
        self.tab, self.source = tab, source
        self.ask("start", source=source, kept=None, at_end=False)

    def ask(self, verb, **arguments):
        self.shown = self.tab.call(f"practice.{verb}", now=self.tab.browser.now(), **arguments)
        self.puzzle = self.shown["puzzle"]
        return self.puzzle

    def next(self):
        return self.ask("next")

    def reload(self, at_end=False):
        kept = json.loads(json.dumps(self.shown["state"]))
        self.tab.reload()
        return self.ask("start", source=self.source, kept=kept, at_end=at_end)

    def pick(self, tile, flag=False):
        return self.ask("pick", tile=tile, gesture="flag" if flag else "dig", took=self.took)

    def tiles(self, right):
        puzzle, faces = self.puzzle, self.puzzle["faces"]
        if puzzle["stage"] == "asked":
            self.mine, self.lit = "safe" not in puzzle["title"], puzzle["picture"]
        mines = puzzle["minesLeft"] + faces.count("F")
        odds = finish(
            count_odds(position_from_faces(puzzle["rows"], puzzle["columns"], mines, faces))
        )
        tiles = self.lit["area"] if self.lit else range(len(faces))
        wanted = odds.is_mine if self.mine else odds.is_safe
        return [tile for tile in tiles if faces[tile] == "H" and wanted(tile) == right]

    def solve(self):
        assert any(self.pick(tile)["stage"] == "answered" for tile in self.tiles(True))

    def fail(self):
        self.ask("help")
        self.ask("help")

    def gains(self):
        self.shown = self.tab.call("practice.finish")
        return {gain["title"]: gain["text"] for gain in self.shown["ending"]["gains"]}

    def solves(self, count):
        for _ in range(count):
            self.solve()
            self.next()
        return self


def sources(tab):
    return {offer["source"]: offer["value"] for offer in tab.learn()["sources"]}


def test_a_wrong_pick_shows_where_to_look_before_the_answer_and_counts_once(tab):
    solver = Solver(tab, "1-2").solves(2)
    first, second = solver.tiles(False)[:2]
    for _ in range(2):
        puzzle = solver.pick(first)
        assert (puzzle["stage"], puzzle["tone"], puzzle["reason"]) == ("shown", "bad", None)
        assert len(puzzle["picture"]["clues"]) == 2
    assert solver.pick(second)["reason"]["skill"] == "1-2"
    assert solver.shown["score"] == "0 in a row, best 2"
    assert solver.gains() == {"1-2": "2 of 3 at the first try, in 2.5 s each"}


def test_a_tap_on_an_open_number_or_a_flag_is_answered_and_costs_nothing(tab):
    solver = Solver(tab, "reduction")
    faces = solver.puzzle["faces"]
    assert "already open" in solver.pick(faces.index("1"))["text"]
    assert "already flagged" in solver.pick(faces.index("F"))["text"]
    solver.solve()
    assert solver.shown["score"] == "1 in a row"


def test_once_a_puzzle_is_answered_further_taps_change_nothing(tab):
    solver = Solver(tab, "1-1")
    wrong = solver.tiles(False)[0]
    solver.solve()
    answered = solver.puzzle, solver.shown["score"]
    assert (solver.pick(wrong), solver.shown["score"]) == answered


def test_a_flag_answers_a_question_about_mines_and_is_otherwise_a_free_note(tab):
    solver = Solver(tab, "full")
    assert solver.pick(solver.tiles(True)[0], flag=True)["tone"] == "good"
    solver = Solver(tab, "1-1")
    safe, other = solver.tiles(True)[0], solver.tiles(False)[0]
    assert [solver.pick(other, flag=True)["faces"][other] for _ in range(3)] == ["F", "H", "F"]
    assert (solver.pick(other)["faces"][other], solver.puzzle["stage"]) == ("H", "asked")
    solver.pick(safe)
    assert solver.gains() == {"1-1": "1 of 1 at the first try, in 2.5 s"}


def test_a_failed_puzzle_does_not_count_in_the_speed_of_right_answers(tab):
    solver = Solver(tab, "1-1").solves(1)
    solver.fail()
    assert solver.gains() == {"1-1": "1 of 2 at the first try, in 2.5 s"}


def test_the_speed_of_an_answer_is_rounded_to_a_tenth_of_a_second(tab):
    solver = Solver(tab, "1-1")
    solver.took = 2449
    assert solver.solves(1).gains() == {"1-1": "1 of 1 at the first try, in 2.4 s"}


def test_a_run_outlasts_a_reload_and_goes_on_in_a_second_tab(tab, browser):
    Solver(tab, "1-1").solves(2)
    Solver(browser.tab(), "1-1").solves(1)
    tab.reload()
    assert Solver(tab, "1-1").shown["score"] == "3 in a row"


def test_a_spell_ends_with_what_it_gained_the_ratings_change_and_what_is_next(tab):
    Solver(tab, "1-1").solves(2)
    before = int(sources(tab)["mixed"])
    solver = Solver(tab, "1-1")
    solver.took = 1000
    assert solver.solves(2).gains() == {
        "1-1": "2 of 2 at the first try, in 1.0 s each, down from 2.5 s"
    }
    ending, rating = solver.shown["ending"], int(sources(tab)["mixed"])
    assert (ending["rating"]["value"], ending["rating"]["name"]) == (
        str(rating),
        f"your rating, up {rating - before}",
    )
    assert (ending["next"]["fragment"], ending["again"]) == ("lesson", "drill=1-1~120")
    assert (solver.reload(at_end=True), solver.shown["ending"]) == (None, ending)
    assert solver.reload()["stage"] == "asked"


@pytest.mark.parametrize("source", ["1-2", "mixed", "guess", "clicks"])
def test_a_reload_keeps_the_puzzle_its_help_and_what_it_has_cost(tab, source):
    solver = Solver(tab, source)
    for _ in range(3):
        shown = solver.shown
        assert (solver.reload(), solver.shown) == (shown["puzzle"], shown)
        solver.ask("help")
    assert sum(tally["asked"] for tally in solver.shown["state"]["tallies"]) == 1
    assert {row["answers"] for row in tab.export()["practice"]} == {1}


def test_a_reload_keeps_the_place_among_a_games_misses(browser):
    game = Simulated("1-1", flags=False).play("16x30-99-noguess")
    browser.store(game)
    solver = Solver(browser.tab(), f"game.{game.record.id}")
    count = int(solver.shown["score"].split()[0])
    solver.fail()
    puzzle = solver.next()
    assert (solver.reload(), solver.shown["score"]) == (puzzle, f"{count - 1} to go")


@pytest.mark.parametrize("kept", [7, {"version": 1}, {"version": 2, "source": "1-1"}])
def test_a_state_that_does_not_fit_starts_afresh(tab, kept):
    assert Solver(tab, "1-1").ask("start", source="1-1", kept=kept, at_end=True)["stage"] == "asked"


def test_mixed_puzzles_name_no_pattern_and_follow_the_players_rating(tab, browser):
    def difficulties(answer):
        found = []
        for _ in range(30):
            assert not any(
                name in str(solver.puzzle) + solver.shown["heading"] for name in ("1-1", "1-2")
            )
            answer()
            found.append(DIFFICULTY.get(solver.puzzle["reason"]["skill"], 1900))
            solver.next()
        return sum(found[-10:]) / 10, int(sources(tab)["mixed"].replace(",", ""))

    solver = Solver(tab, "mixed")
    hard, high = difficulties(solver.solve)
    assert f"up {high - 800}" in tab.learn()["sources"][0]["about"]
    easy, low = difficulties(solver.fail)
    assert hard > easy + 200
    assert high > 1200 > 800 > low
    browser.time += DAY
    assert tab.learn()["sources"][0]["about"] == "your rating"


def lose_on_a_pattern(browser, id="ab"):
    game = played(EDGE, "open 0, open 11", "opening")
    game.record.id = id
    browser.store(game)
    tab = browser.tab()
    tab.study()
    return tab, game


def test_a_miss_comes_back_changed_at_growing_intervals_until_it_is_learnt(browser):
    tab, game = lose_on_a_pattern(browser)
    days, boards = [], set()
    for day in range(120):
        if sources(tab)["misses"] == "1":
            solver = Solver(tab, "misses")
            boards.add(solver.puzzle["faces"])
            solver.fail() if len(days) == 1 else solver.solve()
            assert (solver.next(), solver.shown["ending"]["title"]) == (
                None,
                "That is all for today",
            )
            days.append(day)
        browser.time += DAY
    assert days == [0, 3, 4, 7, 14, 35, 95]
    seen = sorted(game.board.position.faces())
    assert len(boards) > 1
    assert all(sorted(faces.replace("F", "H")) == seen for faces in boards)


def test_the_longest_stalls_come_back_lit_and_need_their_skill(browser):
    browser.store(*Simulated("1-1", flags=False).games("14x14-40-noguess", 6))
    tab = browser.tab()
    tab.study()
    solver, asked = Solver(tab, "misses"), 0
    while solver.puzzle:
        lit, faces = solver.puzzle["picture"]["area"], solver.puzzle["faces"]
        for outside in [t for t, face in enumerate(faces) if face == "H" and t not in lit][:1]:
            assert "lit part" in solver.pick(outside)["text"]
        solver.solve()
        assert solver.puzzle["reason"]["skill"] not in ("full", "satisfied")
        solver.next()
        asked += 1
    assert asked >= 5
    assert sources(tab)["misses"] == "0"


def test_practice_from_a_review_is_that_games_and_no_others(browser):
    browser.store(*Simulated("1-1").games("14x14-40-noguess", 4))
    tab, _ = lose_on_a_pattern(browser)
    solver = Solver(tab, "game.ab")
    solver.solve()
    assert (solver.puzzle["rows"], solver.puzzle["reason"]["skill"]) == (5, "1-2-1")
    assert solver.next() is None


@pytest.mark.parametrize("in_history", [True, False])
def test_a_miss_from_a_review_is_to_come_back_only_if_its_game_is_in_the_history(tab, in_history):
    game, stores = played(EDGE, "open 0, open 11", "opening"), tab.browser.database.stores
    if in_history:
        tab.browser.store(game)
    else:
        stores["opened"]["ab"] = game.record.to_json()
    Solver(tab, "game.ab").fail()
    assert len(stores["practice"]) == in_history


def test_at_most_twenty_misses_are_due_in_a_day(tab):
    for move in range(21):
        card = {"version": 1, "answers": 1, "date": 1, "step": 0, "due": "2020-01-01"}
        tab.restore("practice", card | {"id": f"ab.{move}.0"})
    assert sources(tab)["misses"] == "20"


@pytest.mark.parametrize("id", ["cd.1.11", "ab.9.11", "ab.1.99", "ab.1.0"])
def test_a_card_that_fits_no_game_is_dropped_for_good(browser, id):
    tab, _ = lose_on_a_pattern(browser)
    card = {"version": 1, "id": id, "answers": 1, "date": 1, "step": 0, "due": "2020-01-01"}
    cards = browser.database.stores["practice"]
    cards[id] = card
    assert Solver(tab, "misses").shown["score"] == "1 to go"
    assert cards[id]["due"] is None


def test_guesses_keep_a_run_of_their_own(tab):
    solver = Solver(tab, "guess")
    puzzle, faces = solver.puzzle, solver.puzzle["faces"]
    position = position_from_faces(7, 7, puzzle["minesLeft"] + faces.count("F"), faces)
    assert solver.pick(finish(count_odds(position)).safest())["odds"]
    assert solver.shown["score"] == "1 in a row"


def test_practice_goes_into_a_backup_and_the_row_with_more_answers_stands(tab):
    Solver(tab, "mixed").solves(3)
    Solver(tab, "what-if").solves(1)
    other = Browser().tab()
    Solver(other, "what-if").solves(2)
    assert other.import_(tab.export())
    assert not other.import_(tab.export())
    assert sources(other) == sources(tab)
    assert Solver(other, "what-if").shown["score"] == "2 in a row"


def test_a_row_of_the_first_version_is_imported_as_one_of_this_version(tab):
    row = {"id": "1-1", "answers": 3, "date": 1, "run": 2, "bestRun": 2, "recent": [900]}
    tab.restore("practice", row | {"version": 1})
    assert tab.export()["practice"] == [row | {"version": 2, "basis": 0, "latest": []}]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"run": "3"}, '"run"'),
        ({"id": 7}, '"id"'),
        ({"recent": [1] * 11}, '"recent"'),
        ({"recent": [-1]}, '"recent"'),
        ({"id": "ab..", "step": 0, "due": None}, '"id"'),
        ({"version": 3}, "Update"),
    ],
)
def test_a_bad_row_in_a_backup_is_refused_with_the_cause(tab, damage, cause):
    Solver(tab, "1-1").solves(1)
    row = tab.export()["practice"][0]
    assert cause in tab.restore("practice", row | damage)["error"]


@pytest.mark.parametrize("failure", ["full", "dead"])
def test_practice_that_cannot_be_saved_is_kept_and_retried_as_games_are(tab, browser, failure):
    browser.database.failing = failure
    Solver(tab, "mixed").solves(2)
    rating = sources(tab)["mixed"]
    assert tab.unsaved
    tab.reload()
    assert sources(tab)["mixed"] == sources(browser.tab())["mixed"] == rating != "Start"
    backup = tab.export()
    browser.database.failing = None
    tab.act("save")
    assert (tab.unsaved, browser.copies, tab.export()) == (False, {}, backup)
    assert browser.database.stores["practice"]["mixed"]["answers"] == 2


def test_answers_given_while_storage_cannot_be_read_never_replace_a_longer_history(tab, browser):
    Solver(tab, "1-1").solves(5)
    browser.database.failing = "dead"
    solver = Solver(tab, "1-1").solves(1)
    browser.database.failing = None
    assert solver.solves(1).shown["score"] == "6 in a row"


def test_what_does_not_exist_is_refused_by_name(tab):
    now = tab.browser.now()
    assert (
        '"exact"'
        in tab.call.answer("practice.start", source="exact", kept=None, at_end=False, now=now)[
            "error"
        ]
    )
    assert tab.call.answer("practice.help", now=now)["kind"] == "NotFoundError"
    Solver(tab, "full")
    assert (
        "off the board"
        in tab.call.answer("practice.pick", tile=-1, gesture="dig", took=1, now=now)["error"]
    )


def test_a_row_from_a_later_release_is_not_replaced_by_an_import(tab):
    row = {"id": "1-1", "answers": 3, "date": 1, "run": 2, "bestRun": 2, "recent": [900]}
    stored = tab.browser.database.stores["practice"]
    stored["1-1"] = {"id": "1-1", "version": 99}
    assert tab.restore("practice", row | {"version": 1})["result"] is False
    assert stored["1-1"]["version"] == 99


def test_a_miss_whose_tile_is_off_its_board_is_passed_over(tab):
    game = played(EDGE, "open 0, open 11", "opening")
    tab.browser.store(game)
    card = {"version": 1, "answers": 1, "date": 1, "step": 0, "due": "2020-01-01"}
    tab.restore("practice", card | {"id": f"ab.1.{game.board.grid.size}"})
    assert Solver(tab, "misses").puzzle is None
