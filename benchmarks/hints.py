"""Hints on the MicroPython that the page uses, run by Node. The baseline is the exact odds.

A bot plays whole games by opening each hinted tile. In every other game it flags the mines
that the hints show, as those have to be proved first.
"""

from statistics import median, quantiles

from surefoot.bridge.table import table
from tests.portable.runtimes import Transcript, assert_same_on_micropython


def play(call: Transcript, key: str, seed: int) -> None:
    def move(gesture: str, tile: int) -> None:
        call("play.move", gesture=gesture, tile=tile, at=0, seed=f"{seed:x}")

    call("play.load", record=call("play.fresh", id="a", date=1, level=key), played=0)
    board, moves = table.game.board, 0
    move("dig", 0)
    call("play.resume", at=0)
    while not board.finished:
        reason = call("hint.hint", at=0)["reason"]
        moves += 1
        if moves % 5 == 0:
            call("hint.odds", at=0)
        for mine in reason["mines"] if seed % 2 else []:
            if mine not in board.position.flags:
                move("flag", mine)
        move("dig", reason["tile"])


def measure(key: str, games: int) -> None:
    call = Transcript()
    call("hint.warm")
    for seed in range(games):
        play(call, key, seed)
    taken = assert_same_on_micropython(call)["milliseconds"]
    print(f"{key}, {games} games")
    for name in ("hint.hint", "hint.odds"):
        times = [time for time, (verb, _) in zip(taken, call.calls, strict=True) if verb == name]
        print(
            f"  {name}  {len(times):5} calls   median {median(times):6.1f} ms"
            f"   p99 {quantiles(times, n=100)[98]:6.1f} ms   worst {max(times):6.1f} ms"
        )


if __name__ == "__main__":
    measure("16x30-99-safe", 20)
