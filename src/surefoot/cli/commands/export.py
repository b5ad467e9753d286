"""`surefoot export`: the site as plain files."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from surefoot.cli.terminal import printable


def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to write into.")],
    url: Annotated[
        str | None, Option(help="The address that the site will have, for link previews.")
    ] = None,
) -> None:
    """Write the game as a static site, which works under any path and reports no times."""
    from surefoot.server.export import export_site
    from surefoot.server.settings import BUILT_SITE

    count = export_site(BUILT_SITE, folder, url)
    print(f"Wrote {count} files to {printable(str(folder))}")
