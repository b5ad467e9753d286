import gzip
from contextlib import ExitStack

import pytest

from surefoot.server.settings import Settings
from tests.server import databases, servers

FILES = {
    "index.html": '<meta property="og:image" content="preview.png">'
    '<meta name="surefoot-totals" content="api/times">',
    "guide/index.html": '<meta property="og:image" content="../preview.png">',
    "assets/main-1a2b.js": "play()",
    "assets/python-3c4d.wasm": "\0asm",
    "manifest.webmanifest": "{}",
    "sw.js": "cache()",
}


@pytest.fixture
def site(tmp_path):
    """A small site, laid out as the build's. Its `.br` files are marked copies, not Brotli."""
    for name, text in FILES.items():
        path = tmp_path / "site" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.with_name(path.name + ".gz").write_bytes(gzip.compress(text.encode()))
        path.with_name(path.name + ".br").write_text("br:" + text)
    (tmp_path / "site/preview.png").write_bytes(b"\x89PNG")
    return tmp_path / "site"


@pytest.fixture(scope="session")
def create_postgres():
    if databases.postgres_programs() is None:
        pytest.skip("PostgreSQL's server programs are not installed")
    with databases.postgres() as create:
        yield create


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/data/totals.db"


@pytest.fixture
def postgresql(create_postgres):
    return create_postgres()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The URL of an empty database, of each kind in turn."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def serve(site, sqlite):
    """Starts a server with the given settings, and gives a client of it."""
    with ExitStack() as stack:
        yield lambda database=sqlite, **choices: stack.enter_context(
            servers.in_thread(Settings(site=str(site), database=database, **choices))
        )


@pytest.fixture
def surefoot(site, tmp_path):
    """Starts the command with the given arguments and environment variables."""
    with ExitStack() as stack:

        def start(*arguments, **environment):
            process = servers.Process(site, tmp_path / "home", arguments, environment)
            stack.enter_context(process.client)
            stack.callback(process.kill)
            return process

        yield start
