"""`surefoot autoplay`: how often the solver wins."""

import json
import os
import secrets
import time
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from rich.console import Console
from typer import Exit, Option

from surefoot.cli.levels import choose_level
from surefoot.rules import levels

if TYPE_CHECKING:
    from surefoot.library.autoplay import Score

_INTERRUPTED = 130


class FirstTile(StrEnum):
    SAFE = levels.SAFE_FIRST_TILE
    OPENING = levels.OPENING
    NO_GUESS = levels.NO_GUESS


def autoplay(
    level: Annotated[
        str | None,
        Option(help="A name such as pocket-expert, or a key.", show_default="classic-expert"),
    ] = None,
    rows: Annotated[int | None, Option(help="The rows of a custom board.")] = None,
    columns: Annotated[int | None, Option(help="The columns of a custom board.")] = None,
    mines: Annotated[int | None, Option(help="The mines of a custom board.")] = None,
    first_tile: Annotated[
        FirstTile | None,
        Option(help="What the first tile is promised.", show_default="the level's, or safe"),
    ] = None,
    games: Annotated[int, Option(min=1, help="How many games.")] = 1000,
    seed: Annotated[int | None, Option(help="The same seed gives the same games.")] = None,
    jobs: Annotated[
        int | None, Option(min=1, max=256, help="How many processes.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Let the solver play many games, and print its win rate. Ctrl-C prints it so far."""
    chosen = choose_level(level, rows, columns, mines, default="classic-expert")
    if first_tile:
        chosen = levels.Level(chosen.rows, chosen.columns, chosen.mines, first_tile.value)
    seed = secrets.randbits(32) if seed is None else seed
    started = time.perf_counter()
    score = _play(chosen, games, seed, jobs or os.cpu_count() or 1)
    seconds = time.perf_counter() - started
    if score.games < games:
        Console(stderr=True, highlight=False).print(f"Stopped after {score.games:,} of {games:,}.")
    (_print_json if as_json else _print_text)(chosen, seed, score, seconds)
    if score.games < games:
        raise Exit(_INTERRUPTED)


def _play(level: levels.Level, games: int, seed: int, jobs: int) -> "Score":
    from rich.progress import Progress

    from surefoot.library.autoplay import Score, playing

    score, console = Score(), Console(stderr=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    try:
        with playing(level, games, seed, jobs) as results, progress:
            for result in progress.track(results, games, description="Playing"):
                score.results[result] += 1
    except KeyboardInterrupt:
        pass
    return score


def _print_json(level: levels.Level, seed: int, score: "Score", seconds: float) -> None:
    result = {
        "level": level.key,
        "seed": seed,
        "games": score.games,
        "won": score.won,
        "given_up": score.given_up,
        "win_rate": score.won / score.games if score.games else None,
        "interval": score.interval(),
        "games_per_second": round(score.games / seconds, 1),
    }
    print(json.dumps(result))


def _print_text(level: levels.Level, seed: int, score: "Score", seconds: float) -> None:
    if not score.games:
        return
    low, high = score.interval()
    print(f"{level.key}, seed {seed}: won {score.won:,} of {score.games:,}")
    print(f"Win rate {score.won / score.games:.2%} (95% interval {low:.2%} to {high:.2%})")
    print(f"{score.games / seconds:,.1f} games per second")
    if score.given_up:
        print(f"{score.given_up:,} grew too complex to count, and are counted as lost")
