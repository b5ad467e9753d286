"""Where a winning time sits among other players' times."""

from surefoot.rules.clock import bucket
from surefoot.solver.integers import percent


def standing(
    total: int, slower: int, tied: int, seconds: int, own: list[int]
) -> tuple[int, int] | None:
    """The percentage of others' clears that a time beat, ties counting half, and their number.

    The counts include the player's `own` earlier times, which are taken out here.
    None if no others remain, or the counts cannot be right.
    """
    this, earlier = bucket(seconds), [bucket(time) for time in own]
    total -= len(earlier)
    slower -= sum([time > this for time in earlier])
    tied -= earlier.count(this)
    if total == 0 or min(slower, tied, total - slower - tied) < 0:
        return None
    return percent(2 * slower + tied, 2 * total), total
