"""Why a tile is the one to open next, above all when another is safer."""

from surefoot.coach.words.numbers import chance_of_a_mine, grouped
from surefoot.coach.words.tiles import tile_name
from surefoot.rules.position import Position
from surefoot.solver.guess import COMING_FLIP, ENDGAME, NO_RISK, SAFEST_IS_DEAD, Choice
from surefoot.solver.integers import percent
from surefoot.solver.odds import Odds


def describe_choice(position: Position, odds: Odds, choice: Choice) -> str:
    """Only a finished endgame search is called optimal, and never one side of a 50/50."""
    name, risk = tile_name(position.grid, choice.tile), odds.percent(choice.tile)
    if choice.why == NO_RISK:
        return f"There is no need to guess: {name} is safe."
    if choice.coin_flip:
        text = f"The tile at {name} is part of a true 50/50, and neither side is the better guess."
    elif choice.why == ENDGAME:
        text = f"An optimal guess is {name}, with {chance_of_a_mine(risk)}."
    else:
        text = f"The best guess is {name}, with {chance_of_a_mine(risk)}."
    if choice.tile != choice.safest:
        other, least = tile_name(position.grid, choice.safest), odds.percent(choice.safest)
        if least == risk:
            return f"{text} The tile at {other} is a shade safer. {_drawback(odds, choice)}"
        return f"{text} The tile at {other} is safer, at {least}%. {_drawback(odds, choice)}"
    if choice.coin_flip:
        return f"{text} No later number can split this 50/50, so it is best taken now."
    if choice.why == ENDGAME:
        wins, layouts = grouped(choice.merits[0]), grouped(odds.total)
        outlook = f"Perfect play from there wins in {wins} of the {layouts} layouts left."
        return f"{text} No tile is safer. {outlook}"
    return f"{text} No tile is safer."


def _drawback(odds: Odds, choice: Choice) -> str:
    """Why the safest tile is not the best."""
    ours, theirs = choice.merits
    if choice.coin_flip:
        return "But no later number can split this 50/50, and taking it now may reveal more."
    if choice.why == ENDGAME:
        return (
            f"But perfect play from there wins only in {grouped(theirs)} "
            f"of the {grouped(odds.total)} layouts left, against {grouped(ours)}."
        )
    if choice.why == SAFEST_IS_DEAD:
        return "But its number would tell you nothing new."
    if choice.why == COMING_FLIP:
        return "But it does less to head off a 50/50 that could form."
    ours, theirs = percent(ours, odds.total), percent(theirs, odds.total)
    if ours > theirs:
        return f"But it less often leads to a safe move: {theirs}% of the time, against {ours}%."
    return "But it would tend to leave a riskier guess next."
