"""Starts the server. Whatever the host has to put right is found first, and said in one line."""

import errno
import json
import os
import socket
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from threading import Thread

import uvicorn
from starlette.types import ASGIApp

from surefoot.errors import SurefootError
from surefoot.server.app import create_app
from surefoot.server.database import PATIENCE, read_url
from surefoot.server.settings import Settings
from surefoot.server.site import check_built

_HANDOVER = "_SUREFOOT_SETTINGS"
"""Uvicorn's workers import their application by name, so settings reach them in this variable."""

_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def run(settings: Settings, on_ready: Callable[[str], None]) -> None:
    """Serve until stopped. `on_ready` is given this machine's address for it, once that answers."""
    check_built(Path(settings.site))
    read_url(settings.database)
    _check_free(settings.host, settings.port)
    host = _LOOPBACK_OF.get(settings.host, settings.host)
    Thread(target=_announce, args=(host, settings.port, on_ready), daemon=True).start()
    os.environ[_HANDOVER] = json.dumps(asdict(settings))
    uvicorn.run(
        f"{__name__}:{worker_app.__name__}",
        factory=True,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        forwarded_allow_ips=settings.proxies,
        # The access log names each client, and so do uvicorn's lines about WebSockets.
        access_log=False,
        log_level="warning",
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=2 * PATIENCE,
    )


def worker_app() -> ASGIApp:
    return create_app(Settings(**json.loads(os.environ[_HANDOVER])))


def _check_free(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise SurefootError(
                f"Port {port} is taken. If Surefoot is already running, open "
                f"{_address(_LOOPBACK_OF.get(host, host), port)}. Otherwise free the port, or "
                "choose another with `surefoot serve --port`; a browser keeps each port's "
                "times apart."
            ) from None
        cause = str(error).partition(" (while")[0]
        raise SurefootError(f"Cannot listen on {host!r}, port {port}: {cause}.") from None


def _announce(host: str, port: int, on_ready: Callable[[str], None]) -> None:
    while True:
        try:
            socket.create_connection((host, port)).close()
        except OSError:
            time.sleep(0.05)
        else:
            return on_ready(_address(host, port))


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
