"""Numbers as people read them, in whole-number arithmetic."""

from surefoot.solver.integers import nearest

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def counted(count: int, noun: str) -> str:
    """`1 clear`, `1,204 clears`."""
    return f"{grouped(count)} {noun}{'' if count == 1 else 's'}"


def spelt(count: int) -> str:
    """`three`, but `12`."""
    return _SMALL[count] if count < len(_SMALL) else grouped(count)


def grouped(number: int) -> str:
    """`1,204`."""
    groups = ""
    while number >= 1000:
        number, group = divmod(number, 1000)
        groups = f",{group:03}{groups}"
    return f"{number}{groups}"


def hundredths(number: int) -> str:
    """`1.42` for 142."""
    return f"{number // 100}.{number % 100:02}"


def seconds(time: int) -> str:
    """`9 s` for 8,700 milliseconds."""
    return f"{grouped(nearest(time, 1000))} s"


def duration(time: int) -> str:
    """To two figures, or to the second: `0.27 s`, `5.2 s`, `21 s`."""
    if time < 995:
        return f"{hundredths(nearest(time, 10))} s"
    tenths = nearest(time, 100)
    return f"{tenths // 10}.{tenths % 10} s" if tenths < 100 else seconds(time)


def minutes(time: int) -> str:
    """`1:26` for 86,900 milliseconds, as a clock shows it."""
    return f"{time // 60_000}:{time // 1000 % 60:02}"


def exact_time(time: int) -> str:
    """A result, cut to hundredths: `31.42 s`, `2:05.10` or `1:02:05.10`."""
    if time < 100_000:
        return f"{hundredths(time // 10)} s"
    hours, rest = divmod(time // 60_000, 60)
    lead = f"{hours}:{rest:02}" if hours else str(rest)
    return f"{lead}:{time // 1000 % 60:02}.{time // 10 % 100:02}"


def gap(first: int, second: int) -> int:
    """How far apart two results are as `exact_time` shows them, so that the three add up."""
    return abs(first // 10 - second // 10) * 10


def chance_of_a_mine(percent: int) -> str:
    """`a 20% chance of a mine`, `an 18% chance of a mine`."""
    article = "an" if percent in (8, 11, 18) or percent // 10 == 8 else "a"
    return f"{article} {percent}% chance of a mine"
