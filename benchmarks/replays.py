"""From choosing a real Classic Expert replay to its review on the screen, in a fresh page.

The baseline is the same game as a record with no cursor, which leaves little but the review.
`SUREFOOT_SAMPLES` names the folder of public sample files.
"""

import os
from pathlib import Path

from benchmarks.browser import Bench, bench, show
from surefoot.formats.records import write_record_file
from surefoot.rules.game import Game
from tests.browser.files import open_file
from tests.formats.examples import read

RUNS = 5

NOTE_CHOICE = """addEventListener("change", (event) => { stopwatch.input = event.timeStamp }, true);
window.lap = stopwatch.until(".review .tile[data-face='1']"); null"""


def time_to_review(site: Bench, name: str, data: bytes) -> float:
    with site.player() as player:
        player.visit().page.wait_for_load_state("networkidle")
        player.page.evaluate(NOTE_CHOICE)
        open_file(player, name, data)
        return float(player.page.evaluate("async () => (await lap) - stopwatch.input"))


def main() -> None:
    with bench() as site:
        for path in sorted(Path(os.environ["SUREFOOT_SAMPLES"]).rglob("*.*[vm][fv]")):
            data = path.read_bytes()
            record = read(data)
            if record.level.key != "16x30-99-safe" or Game(record).board.status != "won":
                continue
            record.mouse = None
            bare = write_record_file(record).encode()
            show(path.name, [time_to_review(site, path.name, data) for _ in range(RUNS)])
            show("  as a record", [time_to_review(site, "a.json", bare) for _ in range(RUNS)])


if __name__ == "__main__":
    main()
