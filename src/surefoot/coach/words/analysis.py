"""What an analysis found, in words. A pair is a title and its text."""

from surefoot.coach.words.numbers import counted, grouped
from surefoot.coach.words.tiles import tile_name
from surefoot.rules.grid import Grid
from surefoot.rules.position import Position

GUESS_NEEDED = "No tile is certainly safe"
SEE_THE_ODDS = "Each tile beside a number shows its chance of a mine."
CLEARED = ("Nothing left to open", "Every safe tile is open, so this board is cleared.")
_TOO_COMPLEX = "Too complex to count"
_MOST_NAMED = 3


def safe_title(safe: int) -> str:
    return counted(safe, "safe tile")


def describe_findings(safe: int, mines: int) -> str:
    tiles, found = counted(safe, "safe tile"), counted(mines, "mine")
    if safe and mines:
        return f"Logic proves {tiles} and {found}."
    if safe or mines:
        return f"Logic proves {tiles if safe else found}."
    return "Logic proves no tile."


def describe_flags(grid: Grid, wrong: list[int], clashing: list[int]) -> str:
    sentences = ["Flags are ignored, as they may be wrong."]
    if len(wrong) == 1:
        sentences.append(f"The flag at {_places(grid, wrong)} is on a safe tile.")
    elif wrong:
        sentences.append(f"The flags at {_places(grid, wrong)} are on safe tiles.")
    if clashing:
        together = "both" if len(clashing) == 2 else "all"
        sentences.append(f"The flags at {_places(grid, clashing)} cannot {together} be right.")
    return " ".join(sentences)


def too_complex(findings: str) -> tuple[str, str]:
    return _TOO_COMPLEX, f"There are no exact odds, so some certain tiles may be missed. {findings}"


def impossible(cause: str) -> tuple[str, str]:
    return "This position is impossible", f"{cause} Check it against your board."


def describe_open(position: Position, tile: int) -> tuple[str, str]:
    number = position.numbers[tile]
    mines = counted(number, "mine") if number else "no mines"
    return "Already open", f"The tile at {tile_name(position.grid, tile)} touches {mines}."


def describe_odds(position: Position, tile: int, percent: int, lowest: int) -> tuple[str, str]:
    """For an uncertain tile. `lowest` is the safest tile's percentage."""
    name = tile_name(position.grid, tile)
    text = f"Of the layouts that fit, {percent}% have a mine at {name}."
    if lowest == 0:
        others = "Another tile is certainly safe."
    elif lowest < percent:
        others = f"The safest tile has {lowest}%."
    else:
        others = "No tile has a lower percentage."
    return f"{percent}% chance of a mine", f"{text} {others}"


def describe_uncounted(position: Position, tile: int) -> tuple[str, str]:
    name = tile_name(position.grid, tile)
    return _TOO_COMPLEX, f"No deduction settles {name}, and there are no exact odds."


def _places(grid: Grid, tiles: list[int]) -> str:
    names = [tile_name(grid, tile) for tile in tiles[:_MOST_NAMED]]
    if len(tiles) > _MOST_NAMED:
        names[-1] = f"{grouped(len(tiles) - _MOST_NAMED + 1)} other places"
    return ", at ".join(names[:-1]) + " and at " + names[-1] if len(names) > 1 else names[0]
