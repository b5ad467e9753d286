"""`surefoot review` on long 100×100 games, beside the first half of each as a baseline."""

import time
import timeit
from functools import partial

from typer.testing import CliRunner

from surefoot.cli import app
from surefoot.formats.records import write_record_file
from surefoot.rules.record import Record
from tests.coach.games import long_game

LEVELS = ("100x100-2000-safe", "100x100-3000-safe", "100x100-3500-safe")


def cpu_seconds(record: Record) -> float:
    """The least of three runs, as the first also loads the code."""
    text = write_record_file(record)
    review = partial(CliRunner().invoke, app, ["review", "-"], input=text, catch_exceptions=False)
    return min(timeit.repeat(review, timer=time.process_time, repeat=3, number=1))


def main() -> None:
    for key in LEVELS:
        record = long_game(key).record
        moves = len(record.events)
        half, whole = cpu_seconds(record.until(moves // 2)), cpu_seconds(record)
        print(f"{key}: {moves:,} moves in {whole:.2f} s, {whole / half:.1f}× its first half")


if __name__ == "__main__":
    main()
