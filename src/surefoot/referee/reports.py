"""Which site counted a win. That is no part of the game, so it is stored beside the record."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from surefoot.contract.storage import Report


def read_report(row: object) -> Report | None:
    """A report from storage or a file, unless it is damaged."""
    if not isinstance(row, dict):
        return None
    fields = [row.get(name) for name in ("id", "site", "level", "seconds")]
    if [type(field) for field in fields] != [str, str, str, int]:
        return None
    standing = row.get("standing")
    if type(standing) is not list or [type(part) for part in standing] != [int, int]:
        standing = None
    return {
        "id": row["id"],
        "site": row["site"],
        "level": row["level"],
        "seconds": row["seconds"],
        "standing": standing,
    }
