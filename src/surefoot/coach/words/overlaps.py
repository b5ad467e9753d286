"""What overlapping numbers say. `|0|` is a chip, and the tiles that they share are striped."""

from surefoot.coach.words.numbers import spelt
from surefoot.solver.deductions import Clue, Overlap, Step
from surefoot.solver.skills import ONE_TWO_ONE


def describe_overlap(step: Overlap) -> str:
    if not step.mines:
        return f"{_confined(step.highs)} {_met_there(step)}"
    text = f"{_allowed(step.lows)} {_overflow(step)}"
    return f"{text} {_used_up(step)}" if step.safe else text


def describe_line(step: Step) -> str:
    """A 1-2-1 or a 1-2-2-1."""
    if step.skill == ONE_TWO_ONE:
        return (
            "The |0| allows only one mine in the striped tiles, and the |2| only one on its side. "
            "The |1| needs two, so a mine sits beside each end, and the other tiles are safe."
        )
    return (
        "The |0| allows only one mine in the striped tiles, and the |3| only one on its side. "
        "The |1| and the |2| need two each, so a mine sits beside each of them, "
        "and the other tiles are safe."
    )


def _allowed(lows: list[Clue]) -> str:
    if len(lows) == 1:
        return f"The |0| allows only {_mines(lows)} in the striped tiles."
    return (
        f"Of the striped tiles, the |0| allows only {_mines(lows[:1])} in those that it touches, "
        f"and the |1| only {spelt(lows[1].needs)} in the rest."
    )


def _overflow(step: Overlap) -> str:
    needs, high, one = _mines(step.highs), f"|{len(step.lows)}|", len(step.mines) == 1
    if len(step.highs) == 2:
        apart = f"The |1| and the |2| share no tile, so they need {needs} between them."
        if one:
            return f"{apart} So their one tile beyond the stripes is a mine."
        return f"{apart} So their tiles beyond the stripes are mines."
    if one:
        return f"The {high} needs {needs}, so its other tile is a mine."
    return f"The {high} needs {needs}, so its other {spelt(len(step.mines))} tiles are mines."


def _used_up(step: Overlap) -> str:
    one = len(step.safe) == 1
    if len(step.lows) == 2 and one:
        return (
            "The stripes then hold all that the |0| and the |1| need, so their other tile is safe."
        )
    if len(step.lows) == 2:
        return (
            "The stripes then hold all that the |0| and the |1| need, "
            "so their other tiles are safe."
        )
    if one:
        return "The stripes then hold all that the |0| needs, so its other tile is safe."
    return "The stripes then hold all that the |0| needs, so its other tiles are safe."


def _confined(highs: list[Clue]) -> str:
    needs = _mines(highs)
    if len(highs) == 1:
        return f"The |0| needs {needs}, which can only be in the striped tiles."
    return f"The |0| and the |1| share no tile, so they need {needs} in the striped tiles."


def _met_there(step: Overlap) -> str:
    low, needs, one = f"|{len(step.highs)}|", _mines(step.lows), len(step.safe) == 1
    if len(step.lows) == 2:
        each = f"Each of those touches the |1| or the |2|, which together need only {needs}."
        if one:
            return f"{each} So their one tile beyond the stripes is safe."
        return f"{each} So their tiles beyond the stripes are safe."
    if one:
        return f"The {low} touches them all and needs only {needs}, so its other tile is safe."
    return f"The {low} touches them all and needs only {needs}, so its other tiles are safe."


def _mines(clues: list[Clue]) -> str:
    """What some numbers need together: `one mine`, or after known ones, `two more mines`."""
    needs = sum([clue.needs for clue in clues])
    if any([clue.mines for clue in clues]):
        return "one more mine" if needs == 1 else f"{spelt(needs)} more mines"
    return "one mine" if needs == 1 else f"{spelt(needs)} mines"
