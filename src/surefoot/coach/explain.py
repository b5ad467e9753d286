"""Finding why a tile is certainly safe, or certainly a mine."""

from heapq import heappop, heappush

from surefoot.coach.reason import Reason
from surefoot.jobs import Job
from surefoot.rules.position import Position
from surefoot.solver.odds import Odds, count_odds
from surefoot.solver.proofs import Prover, start_proving


class Explainer:
    """Reasons for the tiles of one position, with the work shared between them.

    The exact count is made only if deductions do not answer, unless `odds` has it already.
    It may raise `TooComplexError`. Some layout must fit the position.
    """

    def __init__(self, position: Position, odds: Odds | None = None) -> None:
        self._position = position.copy()
        self._odds = odds
        self._prover: Prover | None = None
        self._exhausted = False

    def safe(self, near: int | None = None, among: list[int] | None = None) -> Job[Reason | None]:
        """The easiest proved safe tile, of all or `among` some; of equals, the one most `near`."""
        reason = yield from self.argued(near, among)
        if reason:
            return reason
        tiles = (yield from self.odds()).safe_tiles()
        tiles = tiles if among is None else list(set(tiles).intersection(among))
        return (yield from self.tile(nearest(self._position, tiles, near))) if tiles else None

    def argued(self, near: int | None, among: list[int] | None) -> Job[Reason | None]:
        """The same, but never by trying every way."""
        prover = yield from self._start()
        wanted = None if among is None else set(among)
        proved: list[int] = []
        seen = 0
        while not proved and (seen < len(prover.found) or (yield from self._advance(prover))):
            proved = [tile for tile in prover.found[seen:] if not prover.known[tile]]
            proved = [tile for tile in proved if wanted is None or tile in wanted]
            seen = len(prover.found)
        if not proved:
            return None
        least = min([prover.proofs[tile].cost for tile in proved])
        tiles = [tile for tile in proved if prover.proofs[tile].cost == least]
        return (yield from self.tile(nearest(self._position, tiles, near)))

    def in_turn(self, safe: list[int], most: int) -> Job[list[Reason]]:
        """Up to so many proofs of some safe tiles, easiest first, each with a tile of its own."""
        reasons: list[Reason] = []
        waiting = set(safe)
        proved: list[tuple[int, int]] = []
        seen = 0
        while waiting and len(reasons) < most:
            prover = yield from self._start()
            for tile in prover.found[seen:]:
                heappush(proved, (prover.proofs[tile].cost, tile))
            seen = len(prover.found)
            if not proved and (yield from self._advance(prover)):
                continue
            tile = heappop(proved)[1] if proved else min(waiting)
            reason = (yield from self.tile(tile)) if tile in waiting else None
            waiting.discard(tile)
            if reason:
                reasons.append(reason)
                waiting.difference_update(reason.steps[-1].safe)
        return reasons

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
        odds = yield from self.odds()
        if not (odds.is_safe(tile) or odds.is_mine(tile)):
            return None
        return Reason(position, tile, (yield from prover.by_every_way(tile, odds.is_mine(tile))))

    def odds(self) -> Job[Odds]:
        if self._odds is None:
            self._odds = yield from count_odds(self._position)
        return self._odds

    def _start(self) -> Job[Prover]:
        if self._prover is None:
            self._prover = yield from start_proving(self._position)
        return self._prover

    def _advance(self, prover: Prover) -> Job[bool]:
        self._exhausted = self._exhausted or not (yield from prover.advance())
        return not self._exhausted


def nearest(position: Position, tiles: list[int], near: int | None) -> int:
    """The one of some tiles that is closest to another, and the first among equals."""
    if near is None:
        return min(tiles)
    return min([(position.grid.distance(tile, near), tile) for tile in tiles])[1]
