"""Chains of deductions, easiest first.

A proof costs the effort of its last step plus the proofs of the tiles that step is given.
As in Dijkstra's shortest paths, steps wait in a heap and the cheapest settles its tiles,
which may offer new steps at the numbers around them. A number is looked at again only when
one of its tiles is settled, so proving everything takes time in step with the open edge.
Only when the heap runs dry is the whole edge searched: for a count of the mines left, else
for three numbers, else for a what-if.

A flag is never believed. But one that can be proved costs nothing to build on, as the
player has already worked it out.
"""

from __future__ import annotations

from heapq import heappop, heappush

from surefoot.jobs import Job
from surefoot.rules.position import Position
from surefoot.solver.clashes import ClashSearch
from surefoot.solver.deductions import Clue, Step, count, distinct, overlap, read_clues, single
from surefoot.solver.patterns import named
from surefoot.solver.skills import EXACT, ONE_ONE, SKILL_NAMED
from surefoot.solver.triples import triples
from surefoot.solver.what_if import what_ifs

_EASIEST_PAIR = SKILL_NAMED[ONE_ONE].effort
_CLASH_WORK_LIMIT = 30_000
_BATCH = 200
"""How many small pieces of work are done between yields."""


class Proof:
    """A step, and the proofs of the tiles that it is given, but for the flagged mines."""

    def __init__(self, step: Step, basis: list[Proof], serial: int) -> None:
        self.step = step
        self.basis = basis
        self.serial = serial
        self.cost: int = step.effort + sum([proof.cost for proof in basis])

    def steps(self) -> list[Step]:
        """Every step of the chain, once, each after those that it builds on."""
        seen = {self.serial}
        waiting = [(-self.serial, self)]
        steps = []
        while waiting:
            proof = heappop(waiting)[1]
            steps.append(proof.step)
            for earlier in proof.basis:
                if earlier.serial not in seen:
                    seen.add(earlier.serial)
                    heappush(waiting, (-earlier.serial, earlier))
        steps.reverse()
        return steps


class Prover:
    """Proves the tiles of a position, no further than it is asked. `start_proving` makes one.

    `known` says of each tile proved so far whether it is a mine, and `found` lists them
    in the order in which they were proved.
    """

    def __init__(self, position: Position, clues: list[Clue], mines_only: bool = False) -> None:
        self.position = position
        self.clues = {clue.tile: clue for clue in clues}
        self.known: dict[int, bool] = {}
        self.found: list[int] = []
        self.proofs: dict[int, Proof] = {}
        self.left = position.mines
        self._mines_only = mines_only
        self._numbers = [clue.tile for clue in clues]
        self._changed = self._numbers[:]
        self._unpaired: list[int] = []
        self._offers: list[tuple[int, int, int, Proof]] = []
        self._serial = 0
        self._work = 0

    def advance(self) -> Job[bool]:
        """Settle the tiles with the next easiest proofs. False once nothing more follows."""
        offers = self._offers
        yield from self._offer_singles()
        if not offers or offers[0][0] >= _EASIEST_PAIR:
            yield from self._offer_overlaps()
        if not offers:
            yield from self._offer_last_resorts()
        if not offers:
            return False
        cost = offers[0][0]
        while offers and offers[0][0] == cost:
            proof = heappop(offers)[3]
            self.settle(proof.step.mines, True, proof)
            if not self._mines_only:
                self.settle(proof.step.safe, False, proof)
            if self._tired(1):
                yield 0.0
        return True

    def settle(self, tiles: list[int], mine: bool, proof: Proof) -> None:
        for tile in tiles:
            if tile not in self.known:
                self.known[tile] = mine
                self.found.append(tile)
                self.left -= mine
                self._changed += self.position.grid.neighbours[tile]
                self.proofs[tile] = proof

    def by_every_way(self, tile: int, mine: bool) -> Job[Proof]:
        """The proof of a tile that the odds show to be certain, once nothing more follows.

        It cites the numbers that would clash if the tile were otherwise. If a short search
        finds none, it cites what always suffices: every number, and the mines left.
        """
        mines, safe = ([tile], []) if mine else ([], [tile])
        search = ClashSearch(self.position, self.known | {tile: not mine}, _CLASH_WORK_LIMIT)
        around = [other for other in self.position.grid.neighbours[tile] if other in self.clues]
        clues = [self.clues[other] for other in (yield from search.around(around))]
        step = Step(EXACT, clues or self._undecided(), mines, safe)
        return self._proof_of(step if clues else self._counting(step))

    def _proof_of(self, step: Step) -> Proof:
        """A step on top of the proofs found so far."""
        flags = self.position.flags
        basis = {}
        for tile in step.given_safe + [mine for mine in step.given_mines if mine not in flags]:
            basis[self.proofs[tile].serial] = self.proofs[tile]
        self._serial += 1
        return Proof(step, list(basis.values()), self._serial)

    def _counting(self, step: Step) -> Step:
        """Rest a step on the mines left, and so on all that has been found."""
        step.given_mines = [tile for tile in self.found if self.known[tile]]
        step.given_safe = [tile for tile in self.found if not self.known[tile]]
        step.left = self.left
        return step

    def _undecided(self) -> list[Clue]:
        """The numbers that still leave a choice, row by row."""
        return [self.clues[tile] for tile in self._numbers if self.clues[tile].undecided]

    def _partners(self, clue: Clue) -> list[Clue]:
        """The other undecided numbers that share an unknown tile with this one."""
        neighbours, clues = self.position.grid.neighbours, self.clues
        near = distinct([[n for n in neighbours[tile] if n in clues] for tile in clue.unknown])
        return [clues[tile] for tile in near if tile != clue.tile and clues[tile].undecided]

    def _offer_singles(self) -> Job[None]:
        clues, known = self.clues, self.known
        changed, self._changed = self._changed, []
        seen = set()
        for tile in changed:
            if tile in clues and tile not in seen:
                seen.add(tile)
                clue = clues[tile]
                if known:
                    clue = clues[tile] = Clue(tile, clue.shows, clue.covered, known)
                step = single(clue)
                if step:
                    self._offer(step)
                elif clue.unknown:
                    self._unpaired.append(tile)
                if self._tired(1):
                    yield 0.0

    def _offer_overlaps(self) -> Job[None]:
        unpaired, self._unpaired = self._unpaired, []
        done = set()
        for tile in unpaired:
            clue = self.clues[tile]
            if tile in done or not clue.undecided:
                continue
            done.add(tile)
            for other in self._partners(clue):
                if other.tile not in done:
                    step = overlap(clue, other) or overlap(other, clue)
                    if step:
                        self._offer(named(step, self.position.grid, self.clues))
            if self._tired(5):
                yield 0.0

    def _offer_last_resorts(self) -> Job[None]:
        """Counting builds on every mine that can be found, and the others are slow to look for."""
        clues = self._undecided()
        unknown = [tile for tile in self.position.covered() if tile not in self.known]
        counted = count(clues, unknown, self.left)
        if counted:
            self._offer(self._counting(counted))
        if self._offers or self._mines_only:
            return
        for clue in clues:
            for triple in triples(clue, self._partners(clue)):
                self._offer(triple)
            if self._tired(10):
                yield 0.0
        if not self._offers:
            for chain in (yield from what_ifs(clues)):
                self._offer(chain)

    def _offer(self, step: Step) -> None:
        """Among equals, the step that proves more mines goes first: it saves other steps."""
        if step.mines or not self._mines_only:
            proof = self._proof_of(step)
            heappush(self._offers, (proof.cost, -len(step.mines), proof.serial, proof))

    def _tired(self, work: int) -> bool:
        self._work += work
        if self._work < _BATCH:
            return False
        self._work = 0
        return True


def start_proving(position: Position) -> Job[Prover]:
    """A prover that already knows the flagged mines that pairs or a count can prove.

    Those are proved from mines alone. Else a safe tile could prove a flag, and the flag
    then be given as the reason for that safe tile.
    """
    clues = yield from read_clues(position)
    scout = Prover(position, clues, mines_only=True)
    while not position.flags.issubset(scout.known) and (yield from scout.advance()):
        pass
    prover = Prover(position, clues)
    for tile in scout.found:
        if tile in position.flags:
            prover.settle([tile], True, scout.proofs[tile])
    return prover
