from collections import Counter

from surefoot import best_move, probabilities
from surefoot.coach.hint import give_hint
from surefoot.jobs import finish
from surefoot.rules.game import Game
from tests.coach.games import bot_game, played
from tests.coach.proofs import check_proof
from tests.reading import as_read


def test_with_no_proof_a_hint_teaches_the_best_guess_and_gives_it_whenever_it_is_safe():
    given = Counter()
    for seed in range(40):
        game = Game(bot_game("6x6-9-safe", seed, lucky=True).record.until(1))
        position, layout = game.board.position, game.board.layout
        while not game.board.finished:
            hint = as_read(finish(give_hint(game)))
            chances = probabilities(position)
            assert not layout.is_mine(hint["tile"])
            assert (hint["guess"] is None) == (0 in chances.values())
            if guess := hint["guess"]:
                place = position.grid.place(guess["tile"])
                assert place == best_move(position)
                assert abs(guess["percent"] - 100 * chances[place]) < 1
                assert (hint["tile"] == guess["tile"]) != layout.is_mine(guess["tile"])
                assert {hint["tile"], guess["tile"]} <= set(hint["area"])
                given[hint["tile"] == guess["tile"]] += 1
            else:
                check_proof(position, hint)
            game.play("hint", hint["tile"], 0)
            assert as_read(finish(give_hint(game))) == hint
            game.play("open", hint["tile"], 0)
    assert min(given[True], given[False]) > 5


def test_all_that_a_hint_proved_stays_ticked_while_it_is_covered():
    game = played("..... ..... .*.*. ..... ..*..", "open 0, hint 10, proved 12, proved 14")
    for tile, still in ((10, {12, 14}), (14, {12})):
        game.play("open", tile, 0)
        hint = as_read(finish(give_hint(game)))
        assert hint["tile"] == 12
        for picture in (hint, (hint["steps"] or [hint])[-1]):
            assert still <= {*picture["safe"], *picture["knownSafe"]} <= set(picture["area"])
