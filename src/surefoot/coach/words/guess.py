"""Why a tile is the one to open next, above all when another is safer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.words.numbers import chance_of_a_mine, grouped
from surefoot.solver.guess import ENDGAME, NO_RISK, SAFEST_IS_DEAD, UNSPLITTABLE
from surefoot.solver.integers import percent

if TYPE_CHECKING:
    from surefoot.rules.position import Position
    from surefoot.solver.guess import Choice
    from surefoot.solver.odds import Odds


def describe_choice(position: Position, odds: Odds, choice: Choice) -> str:
    """Only a finished endgame search is called optimal."""
    name = position.grid.name(choice.tile)
    if choice.why == NO_RISK:
        return f"There is no need to guess: {name} is safe."
    risk, least = odds.percent(choice.tile), odds.percent(choice.safest)
    kind = "optimal" if choice.why == ENDGAME else "best"
    text = f"The {kind} guess is {name}, with {chance_of_a_mine(risk)}."
    if choice.tile == choice.safest:
        return f"{text} No tile is safer.{_aside(odds, choice)}"
    by = "a shade safer" if least == risk else f"safer, at {least}%"
    return f"{text} The tile at {position.grid.name(choice.safest)} is {by}, {_but(odds, choice)}"


def _aside(odds: Odds, choice: Choice) -> str:
    if choice.why == ENDGAME:
        return f" Perfect play from there wins {_of_the_layouts(choice.merits[0], odds)}."
    if choice.why == UNSPLITTABLE:
        return " No later number can split this 50/50, so it is best taken now."
    return ""


def _but(odds: Odds, choice: Choice) -> str:
    ours, theirs = choice.merits
    if choice.why == ENDGAME:
        return (
            f"but perfect play from there wins only {_of_the_layouts(theirs, odds)}, "
            f"against {grouped(ours)}."
        )
    if choice.why == UNSPLITTABLE:
        return "but no later number can split this 50/50, and taking it now may reveal more."
    if choice.why == SAFEST_IS_DEAD:
        return "but its number would tell you nothing new."
    ours, theirs = percent(ours, odds.total), percent(theirs, odds.total)
    if ours > theirs:
        return f"but less often leads to a safe move: {theirs}% of the time, against {ours}%."
    return "but would tend to leave a riskier guess next."


def _of_the_layouts(wins: int, odds: Odds) -> str:
    return f"in {grouped(wins)} of the {grouped(odds.total)} layouts left"
