"""Why a position is impossible."""

from surefoot.coach.words.text import plain
from surefoot.coach.words.tiles import number_at
from surefoot.rules.position import Position
from surefoot.solver.faults import ClashError, TotalError

_MOST_NAMED = 4


def clash(position: Position, fault: ClashError) -> str:
    names = [plain(number_at(position, clue)) for clue in fault.clues]
    if not fault.complete:
        return f"The {names[0]} cannot be right with the numbers linked to it."
    if len(names) == 1:
        around = position.grid.neighbours[fault.clues[0]]
        return _cramped(names[0], sum([position.is_covered(tile) for tile in around]))
    if len(names) == 2:
        return f"The {names[0]} and the {names[1]} cannot both be right."
    if len(names) <= _MOST_NAMED + 1:
        return f"The {', the '.join(names[:-1])} and the {names[-1]} cannot all be right."
    named, others = ", the ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return f"The {named} and the {others} other numbers linked to them cannot all be right."


def wrong_total(mines: int, fault: TotalError) -> str:
    if mines < fault.fewest:
        return f"The mine total is {mines}, but the numbers need at least {fault.fewest}."
    if mines > fault.most:
        return f"The mine total is {mines}, but there is room for at most {fault.most}."
    return f"The mine total is {mines}, but no layout with that many fits the numbers."


def _cramped(number: str, room: int) -> str:
    if room == 0:
        return f"The {number} touches no covered tile."
    if room == 1:
        return f"The {number} touches only 1 covered tile."
    return f"The {number} touches only {room} covered tiles."
