"""`surefoot serve`: host the game for others."""

from typing import Annotated

from typer import Option, echo


def serve(
    host: Annotated[
        str, Option(envvar="SUREFOOT_HOST", help="Address to listen on; 0.0.0.0 is all of them.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="SUREFOOT_PORT", min=1, max=65535, help="Port to listen on.")
    ] = 8121,
    database: Annotated[
        str | None,
        Option(
            envvar="SUREFOOT_DATABASE",
            metavar="URL",
            help="sqlite:///FILE or postgresql://... Without it, a file in your data folder.",
        ),
    ] = None,
    workers: Annotated[
        int, Option(envvar="SUREFOOT_WORKERS", min=1, help="Processes to serve with.")
    ] = 1,
    rate_limit: Annotated[
        int,
        Option(
            envvar="SUREFOOT_RATE_LIMIT",
            min=0,
            help="Wins a minute that a worker takes from one address; 0 is no limit.",
        ),
    ] = 600,
    proxies: Annotated[
        str,
        Option(
            envvar="SUREFOOT_PROXIES",
            help="Reverse proxies whose X-Forwarded-For is believed: addresses or networks.",
        ),
    ] = "127.0.0.1,::1",
    url: Annotated[
        str | None,
        Option(envvar="SUREFOOT_URL", help="The site's public address, for link previews."),
    ] = None,
) -> None:
    """Host the game, and the totals that players compare their times with."""
    from surefoot.server.run import run
    from surefoot.server.settings import Settings

    settings = Settings(
        host=host,
        port=port,
        database=database,
        workers=workers,
        rate_limit=rate_limit,
        proxies=proxies,
        url=url,
    )
    run(settings, lambda address: echo(f"Listening on {host}. From this machine: {address}"))
