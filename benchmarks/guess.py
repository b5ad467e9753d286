"""How long the best move takes on the page's MicroPython, beside CPython, and the odds too.

MicroPython runs under Node and is timed by the clock on the wall, so use a quiet machine.
"""

from functools import partial

from benchmarks.odds import milliseconds, percentiles, played_positions
from surefoot import Position, probabilities
from tests.portable.runtimes import Transcript, assert_same_on_micropython


def measure(title: str, positions: list[Position]) -> None:
    call, native = Transcript(), []
    for position in positions:
        size = {"rows": position.grid.rows, "columns": position.grid.columns}
        best = partial(call, "guess.best", **size, mines=position.mines, faces=position.faces())
        native.append(milliseconds(best))
    in_page = assert_same_on_micropython(call)["milliseconds"]
    print(f"{title}, {len(positions):,} positions, the same answers on both")
    for name, times in (("MicroPython", in_page), ("CPython", native)):
        median, p99, worst = percentiles(times)
        print(f"  {name:12} median {median:6.1f} ms   p99 {p99:6.1f} ms   worst {worst:6.1f} ms")


if __name__ == "__main__":
    guesses: list[Position] = []
    others: list[Position] = []
    for played in played_positions(150):
        (guesses if min(probabilities(played).values()) else others).append(played)
    measure("Classic Expert with a safe tile, which only counts the odds", others[::5])
    measure("Classic Expert with no safe tile", guesses)
