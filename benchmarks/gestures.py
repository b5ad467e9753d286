"""Frames a second while fingers pan and pinch a board, on a phone's screen in Chromium.

The fingers send an event every frame, and a frame counts when the page's own thread begins it.
The frames in which a finished zoom lays the tiles out afresh are counted too.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.browser import Bench, bench
from tests.browser.fingers import Fingers
from tests.browser.player import PHONE

LEVELS = {"Classic Expert": "16x30-99-opening", "100×100": "100x100-1500-opening"}
ROUNDS = 5
STEPS = 40

COUNT_FRAMES = """() => {
    let last = 0;
    window.gaps = [];
    requestAnimationFrame(function frame(now) {
        gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""


def pan(fingers: Any) -> None:
    for start, way in (((280, 480), -1), ((80, 180), 1)):
        fingers.press(start)
        fingers.slide((200 * way, 300 * way), steps=STEPS)
        fingers.lift(after=0.1)


def zoom(fingers: Any, near: int) -> None:
    fingers.pinch((180, 300), near, 300, STEPS)
    fingers.pinch((180, 300), 300, near, STEPS)


def measure(player: Any, name: str, gesture: Callable[[], None]) -> None:
    player.page.evaluate("() => { gaps.length = 0 }")
    for _ in range(ROUNDS):
        gesture()
    gaps = player.page.evaluate("() => gaps")
    rate = 1000 * len(gaps) / sum(gaps)
    print(f"{name}: {rate:.0f} frames a second, longest {max(gaps):.0f} ms, of {len(gaps)}")


def run(site: Bench) -> None:
    for name, level in LEVELS.items():
        with site.player(**PHONE) as player:
            player.visit(f"#level={level}").tile(4, 4).tap()
            player.sees(4, 4, "empty")
            player.page.evaluate(COUNT_FRAMES)
            fingers = Fingers(player)
            fingers.pinch((180, 300), 100, 150)
            measure(player, f"Panning {name}", partial(pan, fingers))
            # From the whole board to tiles for a thumb, and back.
            fingers.pinch((180, 300), 300, 20)
            near = 100 if name == "Classic Expert" else 30
            measure(player, f"Zooming {name}", partial(zoom, fingers, near))


if __name__ == "__main__":
    with bench() as site:
        run(site)
