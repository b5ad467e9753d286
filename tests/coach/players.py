"""Simulated players, whose lost seconds are known because they were planted."""

import random
from collections import Counter

from surefoot.coach.explain import Explainer
from surefoot.dealer.deal import deal
from surefoot.dealer.random import Random
from surefoot.jobs import finish
from surefoot.rules.game import Game
from surefoot.rules.levels import read_key
from surefoot.rules.record import CHORD, FLAG, HINT, OPEN, Record
from surefoot.solver.skills import PATTERNS, REDUCTION, SINGLE_NUMBERS

LEVEL_FOR = {
    "1-1": "14x14-40-noguess",
    "1-2": "16x30-99-opening",
    "1-2-1": "16x30-99-opening",
    "1-2-2-1": "16x30-150-opening",
    REDUCTION: "16x30-99-opening",
    "overlap": "14x14-60-opening",
    "count": "9x9-26-opening",
    "three-numbers": "14x14-60-opening",
    "what-if": "16x30-150-opening",
}
"""A level on which each skill comes up often enough to be judged in ten games."""

CLEAN = "flags only for a chord that saves clicks"
BLIND = "also chords on each number near a new flag, in case it opens something"


class Simulated:
    """Takes single numbers while there are any, and then the step that a hint would give.

    Every move takes about `pace` milliseconds, and more to reach a far tile. A step of the `weak`
    skill takes about `stall` more, which `planted` adds up; or with `hints`, it is asked for.
    A guess takes `dither` more, and `roams` multiplies the time to reach a far tile.

    One who `flags` flags every mine and never chords, unless `chords` is `CLEAN` or `BLIND`.
    """

    def __init__(
        self,
        weak=None,
        *,
        pace=600,
        stall=4000,
        flags=True,
        hints=False,
        dither=0,
        roams=1,
        seed=0,
        chords=None,
    ):
        self.chords = chords
        self.weak, self.pace, self.stall, self.flags, self.hints = weak, pace, stall, flags, hints
        self.dither, self.roams = dither, roams
        self.random = random.Random(seed)
        self.planted = self.crossing = 0
        self.met = Counter()

    def games(self, level, count=10, since=0):
        return [self.play(level, since + number) for number in range(count)]

    def play(self, key, date=0):
        level = read_key(key)
        first = level.grid.tile(level.rows // 2, level.columns // 2)
        layout = finish(deal(level, first, Random(self.random.getrandbits(60))))
        game = Game(Record(f"{self.random.getrandbits(64):x}", date, level, layout=layout))
        game.play(OPEN, first, 0)
        known, owed = set(), 0
        while not game.board.finished:
            mines, safe, number = _single(game, known)
            if not (mines or safe):
                mines, safe, wait = self._think(game, known)
                owed += wait
            flags_all = self.flags and not self.chords
            moves = [(FLAG, tile) for tile in mines if flags_all and tile not in known]
            known.update(mines)
            for action, tile in moves + self._opening(game, safe, number, known):
                if game.board.can_open(tile) or (action == CHORD and not game.board.finished):
                    self._move(game, action, tile, owed)
                    owed = 0
        return game

    def _opening(self, game, safe, number, known):
        position, singly = game.board.position, [(OPEN, tile) for tile in safe]
        if not (self.chords and safe) or number is None:
            return singly
        around = position.grid.neighbours
        unflagged = sorted(known.intersection(around[number]) - position.flags)
        if len(unflagged) + 1 >= len(safe):
            return singly
        moves = [(FLAG, tile) for tile in unflagged] + [(CHORD, number)]
        if self.chords == BLIND:
            near = {n for flag in unflagged for n in around[flag] if position.numbers[n] > 0}
            moves += [(CHORD, other) for other in sorted(near - {number})]
        return moves

    def _think(self, game, known):
        position, layout = game.board.position.copy(), game.board.layout
        position.flags = set(known)
        reason = finish(Explainer(position).safe(game.last_tile))
        if reason is None:
            return (
                [],
                [self.random.choice([t for t in position.covered() if not layout.is_mine(t)])],
                self.dither,
            )
        steps = [step for step in reason.steps if not known.issuperset(step.mines) or step.safe]
        step = next((step for step in steps if step.skill not in SINGLE_NUMBERS), steps[0])
        disguised = step.skill in PATTERNS and step.given_mines and self.weak == REDUCTION
        skill = REDUCTION if disguised else step.skill
        self.met[skill] += 1
        if skill == self.weak and self.hints:
            game.play(HINT, (step.safe or [reason.tile])[0], game.played + self.pace)
        stalls = skill == self.weak and not self.hints
        return step.mines, step.safe, int(self.stall * self.random.uniform(0.5, 1.5)) * stalls

    def _move(self, game, action, tile, stall):
        tiles_away = game.board.grid.distance(tile, game.last_tile) ** 0.5
        crossing = int(self.roams * self.pace * max(tiles_away - 2.5, 0) / 8)
        think = int(self.pace * self.random.lognormvariate(0, 0.4))
        self.planted += stall
        self.crossing += crossing
        game.play(action, tile, game.played + think + crossing + stall)


def _single(game, known):
    """What the nearest number that decides anything by itself proves: mines, safe tiles, itself."""
    position, grid = game.board.position, game.board.grid
    unknown = set(position.covered()) - known
    numbers = {n for tile in unknown for n in grid.neighbours[tile] if not position.is_covered(n)}
    for number in sorted(numbers, key=lambda n: (grid.distance(n, game.last_tile), n)):
        around = [tile for tile in grid.neighbours[number] if tile in unknown]
        needs = position.numbers[number] - len(known.intersection(grid.neighbours[number]))
        if needs in (0, len(around)):
            return (around, [], number) if needs else ([], around, number)
    return [], [], None
