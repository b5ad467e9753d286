"""The page on a cheap phone: with 3,340 games stored, and held to a sixth of a core.

DevTools' throttling misses workers, so this stops and continues the page's whole process, which
takes Linux. The baseline is the same run at full speed. Name some parts to run only those.
"""

import os
import re
import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache, partial
from typing import Any

from benchmarks.browser import Bench, bench, show, time_to_paint, time_to_show
from benchmarks.page import EXPERT, FORGET_BOARDS, bot_game, new_game, open_tile, safe_moves
from surefoot.app.storage.summaries import summary_of
from surefoot.coach.review.examination import examine
from surefoot.coach.study import STUDY_VERSION, study_of
from surefoot.jobs import finish
from surefoot.rules.game import Game

SLOWER = 6
STORED = 3_340
BURST = 0.002
"""How many seconds the page runs for at a time."""

STORED_LEVEL = "16x30-99-opening"
HARD = "16x30-99-hard"
START = "[data-mark=start]"
VERDICT = ".coach > *, .outcome:not(.win) p"

Laps = Iterator[tuple[str, float]]


@contextmanager
def slowed(process: int) -> Iterator[None]:
    """It is stopped for as long as the CPU time of all its threads calls for, whatever the load."""
    cpu_time = partial(time.clock_gettime, ~process << 3 | 2)  # As `clock_getcpuclockid` gives.
    over = threading.Event()

    def hold() -> None:
        used, due = cpu_time(), time.monotonic()
        while not over.wait(BURST):
            before, used = used, cpu_time()
            due = max(due, time.monotonic() - SLOWER * BURST) + SLOWER * (used - before)
            if due > time.monotonic():
                os.kill(process, signal.SIGSTOP)
                time.sleep(max(0, due - time.monotonic()))
                os.kill(process, signal.SIGCONT)

    holder = threading.Thread(target=hold)
    holder.start()
    try:
        yield
    finally:
        over.set()
        holder.join()


@cache
def won_games() -> list[Game]:
    games = (bot_game(seed, STORED_LEVEL) for seed in range(1000))
    return [next(game for game in games if game.board.status == "won") for _ in range(10)]


def store_history(player: Any) -> None:
    """Classic Expert wins, each with its study. The last is dated ahead, for Stats to open on."""
    rows = {
        "summaries": [summary_of(game, [STUDY_VERSION]) for game in won_games()],
        "records": [game.record.to_json() for game in won_games()],
        "studies": [study_of(finish(examine(game.record, False))) for game in won_games()],
    }
    player.page.evaluate(COPY_ROWS, [rows, STORED])


COPY_ROWS = """([rows, count]) => new Promise((done) => {
    indexedDB.open("surefoot").onsuccess = ({ target: { result: db } }) => {
        const tx = db.transaction(Object.keys(rows), "readwrite");
        for (const [store, some] of Object.entries(rows)) {
            for (let n = 0; n < count; n++) {
                const id = String(n).padStart(32, "0");
                const row = some[n % some.length];
                const date = Date.now() + (n + 2 - count) * 3_600_000;
                const own = store === "summaries" && { board: id, time: row.time + n };
                tx.objectStore(store).put({ ...row, id, date, ...own });
            }
        }
        tx.oncomplete = () => done(db.close());
    };
})"""


def choose_expert(player: Any) -> None:
    player.visit(f"#level={EXPERT}")
    player.page.locator(".pill", has_text=re.compile("Expert.*no guess")).wait_for()


def arrive(player: Any) -> None:
    """A page that has just loaded, and that the player has had a second to look at."""
    choose_expert(player)
    player.reload()
    time.sleep(1)


def play(player: Any) -> Laps:
    """Each game is the first since the page loaded, and is played at a fast player's pace."""
    for _ in range(5):
        arrive(player)
        yield "The first move", open_tile(player, 8, 15)
        for lap in safe_moves(player, 20, (16, 30), pause=0.25):
            yield "A later move", lap
        for _ in range(5):
            time.sleep(0.5)
            ask = partial(player.page.keyboard.press, "h")
            yield "A hint", time_to_paint(player, ask, "[data-dimmed]")
            player.page.keyboard.press("Space")
            player.page.wait_for_function("() => !document.querySelector('[data-dimmed]')")
        new_game(player)


def results(player: Any) -> Laps:
    """Whole games, of which the last few moves are played in a page that has just loaded."""
    choose_expert(player)
    for number, whole in enumerate(won_games()):
        game = Game(whole.record.until(len(whole.record.events) - 5))
        game.record.id = f"{number:02}{time.time_ns():030}"
        player.take_up(game)
        tiles = [tile for _, _, tile in whole.record.events[-5:]]
        if number % 2:
            tiles[-1] = whole.board.layout.mines[number * 9]  # type: ignore[union-attr]
        *others, last = [game.board.grid.place(tile) for tile in tiles]
        for place in others:
            time.sleep(1)
            open_tile(player, *place)
        time.sleep(1)
        player.page.evaluate("(css) => { window.said = stopwatch.until(css) }", VERDICT)
        yield "The result", open_tile(player, *last)
        said = player.page.evaluate("async () => (await said) - stopwatch.input")
        yield "A loss's reason" if number % 2 else "A win's line", said


def review(player: Any) -> Laps:
    """From Stats, in a page that has reviewed nothing yet."""
    for number in range(5):
        time_to_show(player, "stats", ".history")
        player.page.reload()
        player.page.locator(".history").wait_for()
        time.sleep(1)
        fragment = f"review={number:032}"
        yield "Review", time_to_show(player, fragment, ".review .tile[data-face='1']")
        time.sleep(1)  # It notes its move in the address.


def stats(player: Any) -> Laps:
    """By way of the menu, which is the only way on a phone."""
    for _ in range(5):
        arrive(player)
        player.button("Menu").click()
        time.sleep(0.5)
        link = player.page.locator(".menu [href='#stats']")
        yield "Stats", time_to_paint(player, link.click, ".chart")


def hard(player: Any) -> Laps:
    arrive(player)
    for _ in range(30):
        choose_expert(player)
        player.page.evaluate(FORGET_BOARDS)
        yield "A hard board", time_to_show(player, f"level={HARD}", START)
    for _ in range(3):
        while not player.stored("ahead"):
            time.sleep(0.5)
        arrive(player)
        yield "One dealt before a reload", time_to_show(player, f"level={HARD}", START)


PARTS = {part.__name__: part for part in (play, results, review, stats, hard)}


def main(site: Bench) -> None:
    with site.player() as player:
        store_history(player.visit())
        for name in sys.argv[1:] or PARTS:
            for speed in ("full speed", "slowed"):
                times = defaultdict(list)
                with slowed(site.renderer()) if speed == "slowed" else nullcontext():
                    for what, lap in PARTS[name](player):
                        times[what].append(lap)
                for what, some in times.items():
                    show(f"{what}, {speed}", some)


if __name__ == "__main__":
    with bench() as site:
        main(site)
