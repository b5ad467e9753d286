"""`surefoot review`: the verdict, figures and moments of games."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from surefoot.cli.inputs import load, naming, shown
from surefoot.coach.metrics import Metrics
from surefoot.coach.review import report
from surefoot.coach.review.findings import Findings, examine
from surefoot.coach.review.judge import SURE, TOO_COMPLEX
from surefoot.coach.words.numbers import hundredths, minutes
from surefoot.errors import FormatError, SurefootError
from surefoot.jobs import finish
from surefoot.rules.position import Position

if TYPE_CHECKING:
    from surefoot.rules.record import Json

_STYLES = {report.GOOD: "green", report.NEUTRAL: "", report.BAD: "red"}


def review(
    files: Annotated[list[str], typer.Argument(help="Records or RAWVF replays; - for input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a game.")] = False,
) -> None:
    """Review games: what decided each, its figures, and the moments worth a look.

    A file that cannot be read is reported, the others are reviewed, and the status is 1.
    """
    console = Console(highlight=False, markup=False, emoji=False)
    reviewed = 0
    for file in files:
        try:
            findings = _examine(file)
        except SurefootError as error:
            print(f"surefoot: {error}", file=sys.stderr)
            continue
        if as_json:
            print(json.dumps(_as_json(file, findings)), flush=True)
        else:
            console.line(min(reviewed, 1))
            _print_review(console, file, findings)
        reviewed += 1
    if reviewed < len(files):
        raise typer.Exit(1)


def _examine(file: str) -> Findings:
    with naming(file):
        found = load(file)
        if isinstance(found, Position):
            raise FormatError("This is a position, with no moves to review. Try surefoot solve.")
        return finish(examine(found, in_full=True))


def _print_review(console: Console, file: str, findings: Findings) -> None:
    overview = report.overview(findings)
    verdict, seconds = overview["verdict"], hundredths(overview["time"] // 10)
    game = f"{overview['level']}, {overview['result']}, {seconds} s"
    console.print(Text.assemble((shown(file), "bold"), ": ", game), soft_wrap=True)
    console.print(Text.assemble((verdict["title"] + ".", "bold"), " ", verdict["text"]))
    figures = _columns()
    for figure in overview["figures"]:
        figures.add_row(Text(figure["value"], "bold"), figure["name"], Text(figure["about"], "dim"))
    moments = _columns()
    for moment in _moments(findings, overview):
        title = Text(moment["title"], _STYLES[moment["tone"]])
        moments.add_row(minutes(moment["time"]), Text("\n").join([title, Text(moment["text"])]))
    for table in (figures, moments):
        if table.rows:
            console.print(Padding(table, (1, 0, 0, 2), expand=False))


def _columns() -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", no_wrap=True)
    return table


def _moments(findings: Findings, overview: Json) -> list[Json]:
    """Each moment with its move's title and text, and the proof that the page would show."""
    moments = []
    for moment in overview["moments"]:
        move = findings.timeline.moves[moment["move"]]
        place = findings.timeline.game.board.grid.place(move.tile)
        moments.append(moment | report.comment(findings, move) | {"time": move.time, "tile": place})
    return moments


def _as_json(file: str, findings: Findings) -> Json:
    overview, timeline = report.overview(findings), findings.timeline
    metrics, grid = Metrics(timeline.game), timeline.game.board.grid
    return {
        "file": file,
        **{name: overview[name] for name in ("level", "rows", "columns", "result", "verdict")},
        "seconds": overview["time"] / 1000,
        "3bv": metrics.three_bv,
        "3bv_solved": metrics.solved,
        "3bv_per_second": None if metrics.speed is None else metrics.speed / 100,
        "efficiency": metrics.efficiency,
        "accuracy": findings.accuracy,
        "survival": None if findings.of_kind(TOO_COMPLEX) else findings.survival / SURE,
        "missed": overview["missed"],
        "moments": overview["moments"],
        "moves": [
            {
                "seconds": move.time / 1000,
                "action": move.action,
                "tile": grid.place(move.tile),
                "judgement": judgement and judgement.kind,
            }
            for move, judgement in zip(timeline.moves, findings.judgements, strict=True)
        ],
    }
