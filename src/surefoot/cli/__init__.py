"""The `surefoot` command."""

import importlib
import pkgutil
import sys

import typer

from surefoot.cli import commands
from surefoot.errors import SurefootError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

for module in pkgutil.iter_modules(commands.__path__):
    command = getattr(importlib.import_module(f"{commands.__name__}.{module.name}"), module.name)
    if module.name == "play":
        app.callback(invoke_without_command=True)(command)
    else:
        app.command()(command)


def main() -> None:
    """Run the command line. An error of ours is one line on standard error, and status 1."""
    try:
        app(prog_name="surefoot")
    except SurefootError as error:
        sys.exit(f"surefoot: {error}")
