"""Review and stats on the MicroPython that the page uses, run by Node.

The baseline counts the odds afresh before every move, as a review with no memory would.
A bot plays the games. It is lucky, so that each is won and as long as a game can be.
"""

from statistics import median
from typing import Any

from tests.coach.games import bot_game
from tests.portable.corpus.progress import history
from tests.portable.runtimes import Transcript, on_micropython

GAMES = 30
BASELINE_GAMES = 3


def timed(calls: Any) -> dict[str, list[float]]:
    """The milliseconds of each call by verb, after a warm-up that imports the modules."""
    warm_up = Transcript()
    warm_up("review.start", record=bot_game("9x9-10-safe", 0).record.to_json())
    warm_up("progress.suggest", missed=[])
    milliseconds = on_micropython(warm_up.calls + calls)["milliseconds"][len(warm_up.calls) :]
    by_verb: dict[str, list[float]] = {}
    for (verb, _), taken in zip(calls, milliseconds, strict=True):
        by_verb.setdefault(verb, []).append(taken)
    return by_verb


def show(name: str, times: list[float]) -> None:
    print(f"  {name:<34}median {median(times):8.1f} ms   worst {max(times):8.1f} ms")


def reviews(level: str, games: int, baseline_games: int) -> None:
    call = Transcript()
    for seed in range(games):
        record = bot_game(level, seed, lucky=True).record.to_json()
        call("review.verdict", record=record)
        moves = len(call("review.start", record=record)["times"])
        for move in range(moves, 0, -moves // 10):
            call("review.frame", move=move)
        for move in range(moves if seed < baseline_games else 0):
            call("review.odds", move=move)
    times = timed(call.calls)
    print(f"{level}, {games} won games")
    for name in ("start", "verdict", "frame"):
        show(f"review.{name}", times[f"review.{name}"])
    if baseline_games:
        mean = sum(times["review.odds"]) / baseline_games
        print(f"  {'baseline: odds before every move':<34}mean   {mean:8.1f} ms")


def main() -> None:
    reviews("16x30-99-safe", GAMES, BASELINE_GAMES)
    reviews("100x100-2000-safe", 1, 0)
    call = Transcript()
    for _ in range(5):
        call("progress.stats", **history(10_000))
    print("10,000 games")
    show("progress.stats", timed(call.calls)["progress.stats"])


if __name__ == "__main__":
    main()
