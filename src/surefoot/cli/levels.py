"""The options that name a level: `--level`, or `--rows`, `--columns` and `--mines`."""

from surefoot.errors import LevelError
from surefoot.rules.levels import SAFE_FIRST_TILE, Level, custom_level, read_level


def choose_level(
    name: str | None, rows: int | None, columns: int | None, mines: int | None, default: str
) -> Level:
    """The level asked for. A custom board promises only a safe first tile."""
    if rows is None and columns is None and mines is None:
        return read_level(default if name is None else name)
    if name is not None:
        raise LevelError("Give --level, or --rows, --columns and --mines, but not both.")
    if rows is None or columns is None or mines is None:
        raise LevelError("A custom board needs all of --rows, --columns and --mines.")
    return custom_level(rows, columns, mines, SAFE_FIRST_TILE)
