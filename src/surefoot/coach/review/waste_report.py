"""A game's wasted clicks as Review shows them: kind by kind, each with the better way drawn."""

from surefoot.coach.pictures import PictureBuilder
from surefoot.coach.review.costs import click_costs
from surefoot.coach.review.findings import Findings
from surefoot.coach.review.waste import CHORDS, IDLE, Waste, uses_flags
from surefoot.coach.words import waste as words
from surefoot.contract.coach import Picture, WasteKind
from surefoot.rules.position import Position
from surefoot.rules.record import NO_TILE
from surefoot.solver.deductions import Clue, distinct

MOST_CASES = 500
"""How many cases of one kind can be stepped through."""


def waste_summary(findings: Findings) -> list[WasteKind]:
    """Each kind that the game had, with the places of its first so many cases."""
    return [
        {
            "kind": cost.cause,
            "name": words.NAMES[cost.cause],
            "amount": words.amount(cost.count, cost.time),
            "hasPractice": uses_flags(findings.timeline),
            "cases": [
                {"move": case.move, "tiles": _clicked(case)}
                for case in cases_of(findings, cost.cause)
            ],
        }
        for cost in click_costs(findings)
    ]


def cases_of(findings: Findings, kind: str) -> list[Waste]:
    """In order of move."""
    cases = [waste for waste in findings.waste if waste.kind == kind][:MOST_CASES]
    return [
        cases[key % MOST_CASES]
        for key in sorted([case.move * MOST_CASES + at for at, case in enumerate(cases)])
    ]


def better_way(findings: Findings, waste: Waste) -> Picture:
    """What went wrong, drawn on the position before its move."""
    position, click = findings.timeline.position(waste.move), waste.clicks[0]
    number = click.tile if waste.kind == IDLE else waste.number
    clues = [] if number is None or number == NO_TILE else _clue_at(position, number)
    targets = waste.targets
    if waste.kind == IDLE:
        text = words.idle(position, click, clues if uses_flags(findings.timeline) else [])
    elif waste.kind == CHORDS and number is not None:
        covered = [tile for tile in position.grid.neighbours[number] if position.is_covered(tile)]
        targets = [tile for tile in covered if tile not in position.flags]
        text = words.missed_chord(clues, len(targets), len(waste.targets))
    elif clues:
        text = words.not_worth_it(clues, len(waste.flags), len(waste.targets))
    else:
        text = words.unused_flag(position.grid, waste.flags[0], removed=len(waste.clicks) > 1)
    builder = PictureBuilder(words.TITLES[waste.kind], text, clues)
    builder.reduced = False
    layout = findings.timeline.game.board.layout
    builder.safe = [tile for tile in targets if not (layout and layout.is_mine(tile))]
    picture = builder.build(position)
    clicked = _clicked(waste)
    around = [list(position.grid.neighbours[tile]) for tile in clicked[:1] if not clues]
    picture["area"] = distinct([picture["area"], waste.flags, clicked] + around)
    return picture


def _clicked(waste: Waste) -> list[int]:
    return distinct([[click.tile for click in waste.clicks if click.tile != NO_TILE]])


def _clue_at(position: Position, tile: int) -> list[Clue]:
    """The tile as a number to outline, if it shows one."""
    if position.numbers[tile] < 1:
        return []
    covered = [other for other in position.grid.neighbours[tile] if position.is_covered(other)]
    return [Clue(tile, position.numbers[tile], covered, {})]
