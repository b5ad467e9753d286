"""Why a tile is certainly safe, or certainly a mine: a proof, put in words and pictures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.words import hints as words
from surefoot.solver.deductions import FULL, SATISFIED, distinct
from surefoot.solver.odds import count_odds
from surefoot.solver.proofs import EFFORT, start_proving
from surefoot.solver.witnesses import exact_step

if TYPE_CHECKING:
    from surefoot.contract.coach import Explanation, Picture
    from surefoot.jobs import Job
    from surefoot.rules.position import Position
    from surefoot.solver.deductions import Step
    from surefoot.solver.odds import Odds
    from surefoot.solver.proofs import Proof, Prover

MOST_STEPS = 6
"""The start of a longer proof is shown as one step."""


class Reason:
    """The proof of a tile. Its text and picture show the last step; its skill is the hardest."""

    def __init__(self, position: Position, tile: int, proof: Proof) -> None:
        self._position = position
        self._steps = steps = proof.steps()
        last, hardest = steps[-1], _hardest(steps)
        self.tile = tile
        self.mine = tile in last.mines
        self.skill = hardest.skill
        self.title = words.title(last.skill, self.skill)
        self.text = words.describe_step(last, position.grid)
        if len(steps) > 1 and (hardest is not last or last.skill in (FULL, SATISFIED)):
            self.text += " " + words.describe_basis(last, _hardest(steps[:-1]), len(steps) - 1)
        if tile in position.flags and not self.mine:
            self.text = f"{words.WRONG_FLAG} {self.text}"

    def to_json(self) -> Explanation:
        """The last step's picture, and `steps` to go through if there are several."""
        last = self._picture(self.title, self.text, self._steps[-1:])
        verdict = words.verdict(self._position.grid, self.tile, self.mine)
        return {
            **last,
            "spoken": f"{verdict} {last['spoken']}",
            "tile": self.tile,
            "steps": self._walk() if len(self._steps) > 1 else [],
        }

    def _walk(self) -> list[Picture]:
        steps, grid = self._steps, self._position.grid
        walk = []
        if len(steps) > MOST_STEPS:
            # A step that counts the mines left builds on the whole board, not on a chain.
            shown = MOST_STEPS - 1 if steps[-1].left is None else 1
            title, text = words.GROUNDWORK
            walk.append(self._picture(title, text, steps[:-shown]))
            steps = steps[-shown:]
        for step in steps:
            text = words.describe_step(step, grid)
            walk.append(self._picture(words.TITLES[step.skill], text, [step]))
        return walk

    def _picture(self, title: str, text: str, steps: list[Step]) -> Picture:
        """The numbers that some steps cite, and the tiles that they build on or prove."""
        clues = distinct([[clue.tile for clue in step.clues] for step in steps])
        mines = distinct([step.mines + step.given_mines for step in steps])
        safe = distinct([step.safe + step.given_safe for step in steps])
        proved = {tile for step in steps for tile in step.mines}
        spoken = f"{text} {words.locate(self._position, clues, mines, safe)}"
        return {
            "title": title,
            "text": text,
            "spoken": spoken,
            "clues": clues,
            "mines": mines,
            "known": [tile for tile in mines if tile not in proved] if proved else [],
            "safe": safe,
        }


class Explainer:
    """Reasons for the tiles of one position, with the work shared between them.

    The exact count is made only if deductions do not answer, unless `odds` has it already.
    It may raise `TooComplexError` or `ImpossiblePositionError`.
    """

    def __init__(self, position: Position, odds: Odds | None = None) -> None:
        self._position = position.copy()
        self._odds = odds
        self._prover: Prover | None = None
        self._exhausted = False

    def safe(self, near: int | None = None, among: list[int] | None = None) -> Job[Reason | None]:
        """The easiest proved safe tile, of all or `among` some; of equals, the one most `near`."""
        prover = yield from self._start()
        wanted = None if among is None else set(among)
        proved: list[int] = []
        seen = 0
        while not proved and (seen < len(prover.found) or (yield from self._advance(prover))):
            proved = [tile for tile in prover.found[seen:] if not prover.known[tile]]
            proved = [tile for tile in proved if wanted is None or tile in wanted]
            seen = len(prover.found)
        if proved:
            least = min([prover.proofs[tile].cost for tile in proved])
            tiles = [tile for tile in proved if prover.proofs[tile].cost == least]
        else:
            odds = yield from self._count()
            tiles = [tile for tile in odds.safe_tiles() if wanted is None or tile in wanted]
        if not tiles:
            return None
        return (yield from self.tile(nearest(self._position, tiles, near)))

    def tile(self, tile: int) -> Job[Reason | None]:
        """Why a covered tile is safe or a mine. None if it is not certain."""
        position = self._position
        if not position.is_covered(tile):
            return None
        prover = yield from self._start()
        while tile not in prover.known and (yield from self._advance(prover)):
            pass
        if tile in prover.known:
            return Reason(position, tile, prover.proofs[tile])
        odds = yield from self._count()
        if not (odds.is_safe(tile) or odds.is_mine(tile)):
            return None
        step = yield from exact_step(prover, tile, odds.is_mine(tile))
        return Reason(position, tile, prover.proof_of(step))

    def _start(self) -> Job[Prover]:
        if self._prover is None:
            self._prover = yield from start_proving(self._position)
        return self._prover

    def _advance(self, prover: Prover) -> Job[bool]:
        self._exhausted = self._exhausted or not (yield from prover.advance())
        return not self._exhausted

    def _count(self) -> Job[Odds]:
        if self._odds is None:
            self._odds = yield from count_odds(self._position)
        return self._odds


def nearest(position: Position, tiles: list[int], near: int | None) -> int:
    """The one of some tiles that is closest to another, and the first among equals."""
    if near is None:
        return min(tiles)
    return min([(position.grid.distance(tile, near), tile) for tile in tiles])[1]


def _hardest(steps: list[Step]) -> Step:
    """The last of the steps that take most effort."""
    return steps[max([(EFFORT[step.skill], at) for at, step in enumerate(steps)])[1]]
