"""The best move in positions of every kind: safe, guessed, cleared, impossible and huge."""

import random

from surefoot import Game, best_move, probabilities
from tests.solver.layouts import drawn, scattered, small_positions


def script(call):
    rng = random.Random(1)
    positions = [*small_positions(25), *guesses("12x12-32-safe", games=5)]
    positions += [scattered(rng, 16, 30, 99, 100), scattered(rng, 40, 40, 500, 6)]
    positions += [drawn(1, "H1"), drawn(1, "H2H"), drawn(9, "1H" * 10 + "1")]
    positions += [drawn(2, "H" * 44), drawn(59, *["H" * 20] * 3)]
    for position in positions:
        size = {"rows": position.grid.rows, "columns": position.grid.columns}
        call.answer(
            "analyse.guess", board=size | {"mines": position.mines, "faces": position.faces()}
        )


def guesses(level, games):
    for seed in range(games):
        game = Game(level, seed=seed)
        while not game.finished:
            safe = [tile for tile, chance in probabilities(game.position).items() if chance == 0]
            if not safe:
                yield game.position
            for tile in safe or [best_move(game.position)]:
                game.open(*tile)
