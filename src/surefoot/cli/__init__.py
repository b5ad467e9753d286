"""The `surefoot` command."""

import sys

import typer

from surefoot.cli.commands.autoplay import autoplay
from surefoot.cli.commands.coach import coach
from surefoot.cli.commands.convert import convert
from surefoot.cli.commands.export import export
from surefoot.cli.commands.generate import generate
from surefoot.cli.commands.play import play
from surefoot.cli.commands.review import review
from surefoot.cli.commands.serve import serve
from surefoot.cli.commands.solve import solve
from surefoot.errors import SurefootError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play)
for command in (serve, export, solve, review, coach, generate, convert, autoplay):
    app.command()(command)


def main() -> None:
    """Run the command line. An error of ours is one line on standard error, and status 1.

    Its notes, such as a bot's traceback, follow it.
    """
    try:
        app(prog_name="surefoot")
    except SurefootError as error:
        sys.exit("\n".join([f"surefoot: {error}", *getattr(error, "__notes__", [])]))
