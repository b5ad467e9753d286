"""Tricky and hard boards: checked by an independent player, and timed on MicroPython."""

from statistics import mean, median

from benchmarks.dealing import three_bv
from surefoot.dealer.deal import deal, deal_marked
from surefoot.dealer.random import Random
from surefoot.jobs import finish
from surefoot.rules.levels import GRADES, LISTED_KEYS, NO_GUESS, Level, read_level
from tests.dealer.checker import confirms_grade
from tests.portable.runtimes import Transcript, assert_same_on_micropython

CHECKED = 1_000
TIMED = 21
HOPELESS = ("9x9-3-hard", "16x30-130-hard", "100x100-2000-tricky")


def levels_of(grade: str) -> list[Level]:
    levels = [read_level(key) for key in LISTED_KEYS if key.endswith(grade)]
    return sorted(levels, key=lambda level: (level.mines, level.key))


def check(grade: str) -> None:
    """Staged dealing is not uniform, so its 3BV is set beside that of no-guess boards."""
    levels, confirmed, graded, fair = levels_of(grade), 0, [], []
    for seed in range(CHECKED):
        level = levels[seed % len(levels)]
        layout, start = finish(deal_marked(level, Random(seed)))
        confirmed += confirms_grade(grade, layout, start)
        graded.append(three_bv(layout))
        fair.append(three_bv(finish(deal(level.dealt_as(NO_GUESS), start, Random(seed)))))
    print(f"{confirmed} of {CHECKED} {grade} boards over {len(levels)} sizes confirmed")
    print(f"  their mean 3BV is {mean(graded) / mean(fair):.0%} of no-guess boards'")


def time(key: str, boards: int) -> None:
    """The first call also loads the engine, and is left out."""
    call = Transcript()
    call("probe.deal", level="9x9-10-tricky", seed=0)
    for seed in range(boards):
        call.answer("probe.deal", level=key, seed=seed)
    run = assert_same_on_micropython(call)
    cpu, longest = run["cpu"][1:], run["longest"][1:]
    print(
        f"  {key:<22}median {median(cpu):6.0f} ms   worst {max(cpu):6.0f} ms"
        f"   a board's longest step: median {median(longest):3.0f} ms"
    )


def main() -> None:
    for grade in GRADES:
        check(grade)
    print(f"CPU time on MicroPython, run by Node, {TIMED} boards each")
    for grade in GRADES:
        for level in levels_of(grade):
            time(level.key, TIMED)
    print("Refusing a custom level")
    for key in HOPELESS:
        time(key, 1)


if __name__ == "__main__":
    main()
