"""Time: the clock of a game, and how a winning time is counted. All in whole milliseconds."""

HINT_PENALTY = 10_000

LONGEST_REPORT = 86_400
"""The longest time, in seconds, that is reported."""

_HOUR = 3_600


class Clock:
    """A stopwatch that is told the time, so that it reads the inputs' own timestamps."""

    def __init__(self, played: int = 0) -> None:
        self.played = played
        self.since: int | None = None

    def read(self, at: int) -> int:
        return self.played if self.since is None else self.played + max(0, at - self.since)

    def start(self, at: int) -> None:
        if self.since is None:
            self.since = at

    def stop(self, at: int) -> None:
        self.played, self.since = self.read(at), None


def whole_seconds(time: int) -> int:
    """A time as it is reported: to the nearest second, halves upward."""
    return min((time + 500) // 1000, LONGEST_REPORT)


def bucket(seconds: int) -> int:
    """The second that a reported time is counted under: all past an hour share one."""
    return min(seconds, _HOUR + 1)
