"""How long a connection may stay open, and how many there may be."""

import sys
from typing import Any

from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from starlette.types import Scope

REQUEST_PATIENCE = 10
"""Seconds that a client gets to send a request's headers, and as many again for its body.
The first runs from when a connection opens or was last answered, so it also ends an idle one."""

MOST_CONNECTIONS = 10_000
"""To one worker. Any more wait until one of these closes."""


def server_options() -> dict[str, Any]:
    """What Granian is told, apart from where to listen and with how many workers."""
    return {
        "interface": Interfaces.ASGI,
        # The limit on headers is for HTTP/1 alone, and browsers use nothing else without TLS.
        "http": HTTPModes.http1,
        "http1_settings": HTTP1Settings(header_read_timeout=1000 * REQUEST_PATIENCE),
        "websockets": False,
        "backpressure": MOST_CONNECTIONS,
        "log_level": LogLevels.error,
        "log_dictconfig": {"loggers": {}},  # Python's default: standard error.
    }


def allow_many_connections() -> None:
    """Each connection is an open file, and by default a process may have 1,024 of those or less."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + 200
        if ceiling != resource.RLIM_INFINITY:
            wanted = min(wanted, ceiling)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


def closing_headers(request: Scope) -> list[tuple[bytes, bytes]]:
    """Headers that tell a proxy not to use this connection again.

    Proxies keep an idle connection for longer than we do: Caddy for two minutes. If one sends a
    win just as we close the connection, it cannot know whether the win was counted, and answers
    502. A browser, whose connections are dearer, keeps them and tries again by itself.
    """
    proxied = any(name == b"x-forwarded-for" for name, _ in request["headers"])
    return [(b"connection", b"close")] if proxied else []
