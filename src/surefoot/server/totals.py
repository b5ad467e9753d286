"""Counting wins: a row for each level and second, and nothing about any one game.

A batch of wins costs two statements. Its times cut each level's seconds into spans, which the
database sums in one pass over that level's rows; then the wins are added. A level never has
more than 3,602 rows, so the cost does not depend on how many wins they count.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sqlalchemy import Connection, TextClause, text

from surefoot.rules.clock import LONGEST_REPORT, bucket


class Win(NamedTuple):
    level: str
    seconds: int


class Standing(NamedTuple):
    """How many wins on a level came before this one: in all, slower, and in the same second."""

    total: int
    slower: int
    tied: int


def count_wins(connection: Connection, wins: Sequence[Win]) -> list[Standing]:
    """Add `wins` to the totals, and place each among those before it."""
    wins = [Win(level, bucket(seconds)) for level, seconds in wins]
    counts = _sum_spans(connection, wins)
    standings = []
    for level, seconds in wins:
        spans = counts[level]
        slower = sum(count for start, count in spans.items() if start > seconds)
        standings.append(Standing(sum(spans.values()), slower, spans[seconds]))
        spans[seconds] += 1
    rows = [(*win, count) for win, count in Counter(wins).items()]
    connection.execute(*_with_rows(_ADD, rows))
    return standings


def _sum_spans(connection: Connection, wins: list[Win]) -> dict[str, dict[int, int]]:
    """Each level's wins so far, by the start of each span. A win's second is a span by itself."""
    cuts: dict[str, set[int]] = defaultdict(lambda: {0, LONGEST_REPORT})
    for level, seconds in wins:
        cuts[level] |= {seconds, seconds + 1}
    spans = [(level, *span) for level in cuts for span in pairwise(sorted(cuts[level]))]
    counts: dict[str, dict[int, int]] = defaultdict(dict)
    for level, start, count in connection.execute(*_with_rows(_SUM, spans)):
        counts[level][start] = int(count or 0)
    return counts


_SUM = """
    WITH spans (level, start, stop) AS (VALUES {rows})
    SELECT level, start, (
        SELECT sum(wins) FROM totals
        WHERE totals.level = spans.level AND seconds >= start AND seconds < stop
    ) FROM spans
"""
_ADD = """
    INSERT INTO totals (level, seconds, wins) VALUES {rows}
    ON CONFLICT (level, seconds) DO UPDATE SET wins = totals.wins + excluded.wins
"""


def _with_rows(
    sql: str, rows: Sequence[tuple[str, int, int]]
) -> tuple[TextClause, dict[str, object]]:
    """A statement and its parameters. SQLAlchemy would compile its own VALUES afresh each time."""
    values = (value for row in rows for value in row)
    return _statement(sql, len(rows)), {f"v{index}": value for index, value in enumerate(values)}


@lru_cache(maxsize=256)
def _statement(sql: str, rows: int) -> TextClause:
    marks = (f"(:v{first}, :v{first + 1}, :v{first + 2})" for first in range(0, 3 * rows, 3))
    return text(sql.format(rows=", ".join(marks)))
