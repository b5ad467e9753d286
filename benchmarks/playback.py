"""Review playing a Classic Expert win with a cursor, in Chromium: its frames, and its real time.

The game is a bot's, at five moves a second. A frame counts when the page's own thread begins it.
"""

from time import monotonic

from benchmarks.browser import bench
from benchmarks.gestures import COUNT_FRAMES
from tests.browser.player import DESKTOP, PHONE
from tests.browser.test_playback import with_cursor
from tests.coach.games import bot_game

PACE = 200
MARGINS = 0.8
"""Seconds for which playback shows the covered board and the last click."""

if __name__ == "__main__":
    game = bot_game("16x30-99-safe", 1, lucky=True)
    events = game.record.events
    events[:] = [(PACE * number, action, tile) for number, (_, action, tile) in enumerate(events)]
    with_cursor(game)
    with bench() as site:
        for name, device in (("Desktop", DESKTOP), ("Phone", PHONE)):
            for speed in (1, 4):
                with site.player(**device) as player:
                    player.visit().store(game)
                    player.page.goto(f"{site.address}#review={game.record.id}.0")
                    player.page.locator(".hand").wait_for()
                    player.page.get_by_label("Speed").select_option(f"{speed}×")
                    player.page.evaluate(COUNT_FRAMES)
                    player.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
                    player.button("Play").click()
                    started = monotonic()
                    player.page.wait_for_function("() => !document.querySelector('.hand')")
                    taken = monotonic() - started - MARGINS
                    gaps = player.page.evaluate("() => gaps.slice(1)")
                    metrics = player.devtools.send("Performance.getMetrics")["metrics"]
                    (busy,) = [each["value"] for each in metrics if each["name"] == "TaskDuration"]
                    print(
                        f"{name} at {speed}×: {1000 * len(gaps) / sum(gaps):.0f} frames a second, "
                        f"{events[-1][0] / 1000 / speed:.1f} s played in {taken:.1f} s, "
                        f"{1000 * busy / len(gaps):.1f} ms of the page's CPU a frame"
                    )
