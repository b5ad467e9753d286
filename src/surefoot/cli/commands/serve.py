"""`surefoot serve`: host the game for others."""

from typing import Annotated, Any

from typer import Option, echo


def _setting(variable: str, metavar: str, text: str, **limits: Any) -> Any:
    return Option(envvar=f"SUREFOOT_{variable}", metavar=metavar, help=text, **limits)


def serve(
    host: Annotated[
        str, _setting("HOST", "ADDRESS", "Where to listen; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[int, _setting("PORT", "N", "The port to listen on.", min=1, max=65535)] = 8121,
    database: Annotated[
        str | None,
        _setting("DATABASE", "URL", "SQLite or PostgreSQL. If none, a file in your data folder."),
    ] = None,
    workers: Annotated[int, _setting("WORKERS", "N", "Processes to serve with.", min=1)] = 1,
    rate_limit: Annotated[
        int, _setting("RATE_LIMIT", "N", "Wins a minute from one address; 0 is no limit.", min=0)
    ] = 600,
    proxies: Annotated[
        str, _setting("PROXIES", "ADDRESSES", "Whose X-Forwarded-For is believed.")
    ] = "127.0.0.1,::1",
    url: Annotated[
        str | None, _setting("URL", "URL", "The site's public address, for link previews.")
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
