"""A throwaway PostgreSQL, and a relay in front of it that can fail as a network does."""

import os
import select
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import Event, Thread

from sqlalchemy import text

from surefoot.server.database import open_engine, read_url
from tests.server.servers import free_port

PASSWORD = "hunter2"


def postgres_programs():
    """The folder of PostgreSQL's server programs, or None if they are not installed."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(initdb).resolve().parent for initdb in found if initdb), None)


@contextmanager
def postgres():
    """Runs a server, and gives a function that makes an empty database and returns its URL."""
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    port, numbers = free_port(), count()
    server = f"postgresql://surefoot:{PASSWORD}@127.0.0.1:{port}"

    def run(program, *arguments):
        command = [postgres_programs() / program, *arguments]
        subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

    def create():
        name = f"totals{next(numbers)}"
        query(f"{server}/postgres", f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "password").write_text(PASSWORD)
        if user:
            shutil.chown(folder, user)
            shutil.chown(Path(folder, "password"), user)
        run("initdb", "-N", "-Eutf8", "-Usurefoot", "-Ascram-sha-256", "--pwfile=password", "data")
        run("pg_ctl", "start", "-Ddata", "-llog", f"-o-h 127.0.0.1 -p {port} -k ''")
        try:
            yield create
        finally:
            run("pg_ctl", "stop", "-Ddata", "-mimmediate")


def query(url, sql, parameters=None):
    engine = open_engine(read_url(url))
    try:
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            result = connection.execute(text(sql), parameters)
            return [tuple(row) for row in result] if result.returns_rows else None
    finally:
        engine.dispose()


def rows(url):
    return query(url, "SELECT * FROM totals ORDER BY level, seconds")


class Relay:
    """Passes connections on to a database, unless its `state` is "dropping" or "silent".

    A connection that has once gone silent stays open and dead, as after a failover.
    """

    def __init__(self, url):
        self.state = "up"
        self._target = read_url(url).port
        self._closed = Event()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = url.replace(f":{self._target}/", f":{self._listener.getsockname()[1]}/")
        Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._closed.set()

    def _accept(self):
        with self._listener:
            while not self._closed.is_set():
                if select.select([self._listener], [], [], 0.1)[0]:
                    near, _ = self._listener.accept()
                    Thread(target=self._carry, args=[near], daemon=True).start()

    def _carry(self, near):
        with near, socket.create_connection(("127.0.0.1", self._target)) as far, suppress(OSError):
            while True:
                source = select.select([near, far], [], [])[0][0]
                data = source.recv(65536)
                if self.state == "silent":
                    self._closed.wait()
                if not data or self.state != "up":
                    return
                (far if source is near else near).sendall(data)
