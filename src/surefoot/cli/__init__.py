"""The `surefoot` command."""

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
from surefoot.cli.help import Command
from surefoot.cli.terminal import guarding_output

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play)
for command in (serve, export, solve, review, coach, generate, convert, autoplay):
    app.command(cls=Command)(command)


def main() -> None:
    with guarding_output():
        app(prog_name="surefoot")
