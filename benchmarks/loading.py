"""How soon the game can be played at 1.6 Mbit/s and 150 ms, beside a bare MicroPython page."""

import gzip
import shutil
import statistics
from pathlib import Path
from typing import Any

from benchmarks.browser import HERE, Bench, bench, show
from tests.browser.player import PHONE

RUNS = 9
SLOW = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
MICROPYTHON = HERE.parent / "web/node_modules/@micropython/micropython-webassembly-pyscript"

BARE_PAGE = '<!doctype html><script type="module" src="bare.js"></script><body>'
BARE_SCRIPT = """import { loadMicroPython } from "./micropython.js";
const stdout = (line) => { document.body.innerHTML = `<output>${line}</output>` };
(await loadMicroPython({ url: "%s", stdout })).runPython("print('ready')");"""

WATCH = """window.board = stopwatch.until("output, .tile");
window.answer = stopwatch.until("output, .tile[data-face='0']");"""


def add_bare_page(site: Path) -> None:
    """It loads the same compressed WebAssembly file as the game, and prints."""
    wasm = next(site.glob("assets/*.wasm")).relative_to(site).as_posix()
    (site / "bare.html").write_text(BARE_PAGE)
    (site / "bare.js").write_text(BARE_SCRIPT % wasm)
    script = Path(shutil.copy(MICROPYTHON / "micropython.mjs", site / "micropython.js"))
    (site / "micropython.js.gz").write_bytes(gzip.compress(script.read_bytes()))


def throttle(player: Any) -> None:
    player.page.add_init_script(WATCH)
    player.devtools.send("Network.enable")
    player.devtools.send("Network.emulateNetworkConditions", SLOW | {"offline": False})


def first_tap(player: Any) -> tuple[float, float]:
    """Taps as soon as there is a board. Gives when that was painted, and when the answer was."""
    player.page.goto(player.address, wait_until="commit")
    board = player.page.evaluate("() => window.board")
    player.page.touchscreen.tap(180, 270)
    return board, player.page.evaluate("() => window.answer")


def cold(site: Bench) -> None:
    bare, boards, answers, sizes = [], [], [], []
    for _ in range(RUNS):
        with site.player(**PHONE) as player:
            throttle(player)
            player.page.goto(site.address + "bare.html", wait_until="commit")
            bare.append(player.page.evaluate("() => window.answer"))
        with site.player(**PHONE) as player:
            throttle(player)
            responses: list[Any] = []
            player.page.context.on("response", lambda each, got=responses: got.append(each))
            board, answer = first_tap(player)
            before = [each for each in responses if "/coach-" not in each.url]
            sizes.append(sum(int(each.headers["content-length"]) for each in before))
        boards.append(board)
        answers.append(answer)
    show("Cold, bare page prints", bare)
    show("Cold, covered board painted", boards)
    show("Cold, first tap answered", answers)
    print(f"  {statistics.median(answers) / statistics.median(bare):.2f}× the bare page")
    print(f"Transferred before the first move: {max(sizes) / 1000:.0f} KB")


def warm(site: Bench) -> None:
    with site.player(**PHONE, service_workers="allow") as player:
        throttle(player)
        first_tap(player)
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
        for name in ("Warm", "Offline"):
            player.page.context.set_offline(name == "Offline")
            answers = []
            for _ in range(RUNS):
                player.page.keyboard.press("r")
                player.sees(4, 4, "covered")
                player.page.goto("about:blank")
                answers.append(first_tap(player)[1])
            show(f"{name}, first tap answered", answers)


if __name__ == "__main__":
    with bench(add_bare_page) as site:
        cold(site)
        warm(site)
