"""What a host can choose. The defaults are those of a plain `surefoot`."""

from dataclasses import dataclass, field
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

from surefoot.errors import SurefootError

BUILT_SITE = Path(__file__).parents[1] / "site"


@dataclass(frozen=True)
class Settings:
    site: str = str(BUILT_SITE)
    host: str = "127.0.0.1"
    port: int = 8121
    workers: int = 1
    database: str | None = field(default=None, repr=False)
    """A URL, which may hold a password. None is a SQLite file in the user's data folder."""
    rate_limit: int = 600
    """Wins a minute from one client to one worker, or 0 for no limit."""
    proxies: str = "127.0.0.1,::1"
    """The addresses and networks whose `X-Forwarded-For` is believed."""
    url: str | None = None
    """The address at which the public finds the site."""

    def __post_init__(self) -> None:
        if self.url is not None:
            check_public_url(self.url)
        if self.proxies != "*":
            _check_proxies(self.proxies)


def check_public_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or any(mark in url for mark in "@?# "):
        raise SurefootError("--url is the site's whole address, such as https://example.org/mines/")


def _check_proxies(proxies: str) -> None:
    """Granian would take a mistyped address as a name, and silently trust nobody."""
    try:
        for proxy in filter(None, proxies.split(",")):
            ip_network(proxy.strip())
    except ValueError as error:
        raise SurefootError(
            f"--proxies takes addresses and networks, such as 10.0.0.0/8: {error}."
        ) from None
