"""Games for the coach to look at."""

import random
from itertools import count

from surefoot.coach.metrics import Metrics
from surefoot.dealer.plain import deal_plain
from surefoot.dealer.random import Random
from surefoot.jobs import finish
from surefoot.rules.board import Board
from surefoot.rules.game import Game
from surefoot.rules.layout import Layout
from surefoot.rules.levels import Level, read_key
from surefoot.rules.record import CHORD, FLAG, HINT, OPEN, Record
from surefoot.solver.budget import Budget
from surefoot.solver.frontier import SURE_MINE, SURE_SAFE, Frontier
from surefoot.solver.odds import WORK_LIMIT, count_frontier
from tests.dealer.checker import everything, pairs, singles


def played(board, moves, deal="safe"):
    """A game on rows of `.` and `*`, with moves like `open 0, wait 9, flag 2`, a second apart."""
    rows = board.split()
    mines = [tile for tile, mark in enumerate("".join(rows)) if mark == "*"]
    level = Level(len(rows), len(rows[0]), len(mines), deal)
    game = Game(Record("ab", 1, level, layout=Layout(level.grid, mines)))
    second = 0
    for move in filter(None, moves.split(",")):
        action, number = move.split()
        if action == "wait":
            second += int(number) - 1
        else:
            game.play(action, int(number), 1000 * second)
            second += 1
    return game


def bot_game(level, seed, slips=0.0, lucky=False):
    """A game by a bot that flags and chords its way along the edge, and guesses by eye.

    A share of its moves are `slips`, made at random. A `lucky` bot never opens a mine.
    """
    rng, level = random.Random(seed), read_key(level)
    tile = rng.randrange(level.grid.size)
    game = Game(Record("ab", 1, level, layout=deal_plain(level, tile, Random(seed))))
    board, position, layout = game.board, game.board.position, game.board.layout
    frontier, plan = Frontier(position), [(OPEN, tile)]
    while not board.finished:
        if rng.random() < slips and game.first_tile is not None:
            plan.append(_slip(rng, game))
        action, tile = plan.pop() if plan else _next_move(rng, game, frontier, lucky)
        if action == OPEN and tile in position.flags:
            plan.append((action, tile))
            action = FLAG
        targets = {OPEN: [tile], CHORD: board.chord_targets(tile)}.get(action, [])
        if lucky and any(map(layout.is_mine, targets)):
            continue
        time = game.played + int(rng.expovariate(1 / 900))
        for changed in game.play(action, tile, time):
            if not position.is_covered(changed):
                frontier.read(changed, position.numbers[changed])
    return game


def pair_stalls(key, wanted):
    """Positions in which pairs have run out, with the tiles that the numbers still prove safe.

    They come from games by a plain player, who flags each mine it finds and guesses luckily.
    """
    level, found = read_key(key), 0
    for seed in count():
        layout, rng = deal_plain(level, 0, Random(seed)), random.Random(seed)
        board = Board(level.grid, level.mines, layout)
        position, safe = board.position, {0}
        while not board.finished:
            for tile in safe:
                board.open(tile)
            clues = _clues(position)
            for rule in (singles, pairs, everything):
                safe, mines = rule(clues)
                if safe or mines:
                    break
            if safe and rule is everything:
                yield position.copy(), sorted(safe)
                if (found := found + 1) == wanted:
                    return
            position.flags |= mines
            if not (safe or mines or board.finished):
                safe = {rng.choice([t for t in position.covered() if not layout.is_mine(t)])}


def _clues(position):
    unknown, around = set(position.covered()) - position.flags, position.grid.neighbours
    return [
        (
            unknown.intersection(around[tile]),
            number - len(position.flags.intersection(around[tile])),
        )
        for tile, number in enumerate(position.numbers)
        if number >= 0 and not unknown.isdisjoint(around[tile])
    ]


def _slip(rng, game):
    position, layout = game.board.position, game.board.layout
    action = rng.choice([OPEN, FLAG, FLAG, FLAG, CHORD, CHORD, CHORD, CHORD, HINT])
    if action == HINT:
        return action, rng.choice([t for t in position.covered() if not layout.is_mine(t)])
    covered = rng.choice(position.covered())
    return action, rng.choice(position.grid.neighbours[covered]) if action == CHORD else covered


def _next_move(rng, game, frontier, lucky):
    board, position = game.board, game.board.position
    while frontier.decided:
        tile = frontier.decided.pop()
        if frontier.known[tile] == SURE_MINE and tile not in position.flags:
            return FLAG, tile
        if frontier.known[tile] == SURE_SAFE:
            for number in position.grid.neighbours[tile]:
                targets = board.chord_targets(number)
                if tile in targets and all(frontier.known[t] == SURE_SAFE for t in targets):
                    return CHORD, number
            return OPEN, tile
    odds = finish(count_frontier(frontier, Budget(WORK_LIMIT)))
    tiles = [t for t in position.covered() if not (lucky and board.layout.is_mine(t))]
    safe = [tile for tile in tiles if odds.is_safe(tile)]
    if safe:
        return OPEN, min(safe, key=lambda tile: position.grid.distance(tile, game.last_tile))
    return OPEN, min(tiles, key=lambda tile: odds.chance(tile) * rng.uniform(1, 2))


def long_game(key="100x100-2000-safe"):
    """A lucky player opens every safe tile in reading order: thousands of moves, many a guess."""
    level = read_key(key)
    game = Game(Record("ab", 1, level, layout=deal_plain(level, 0, Random(1))))
    for tile in range(level.grid.size):
        if not game.board.layout.is_mine(tile) and game.board.can_open(tile):
            game.play(OPEN, tile, game.played + 400)
    return game


def three_bv(layout):
    level = Level(layout.grid.rows, layout.grid.columns, len(layout.mines), "safe")
    return Metrics(Game(Record("ab", 1, level, layout=layout))).three_bv
