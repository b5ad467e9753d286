"""`surefoot export`: the site as plain files."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from surefoot.cli.terminal import printable
from surefoot.errors import SurefootError


def export(
    folder: Annotated[str, Argument(metavar="DIR", help="The folder to write into.")],
    url: Annotated[
        str | None, Option(help="The address that the site will have, for link previews.")
    ] = None,
) -> None:
    """Write the game as a static site, which works under any path and reports no times."""
    from surefoot.server.export import export_site
    from surefoot.server.settings import BUILT_SITE

    if not folder:  # As from a script's unset variable. `Path` would make it this folder.
        raise SurefootError("The folder's name is empty. For the current folder, give a dot.")
    count = export_site(BUILT_SITE, Path(folder), url)
    print(f"Wrote {count} files to {printable(folder)}")
