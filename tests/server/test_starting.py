import inspect
import signal
import socket
import subprocess
import sys
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from surefoot.cli import app
from surefoot.cli.commands.serve import serve
from surefoot.errors import SurefootError
from surefoot.server.database import read_url
from surefoot.server.settings import Settings
from tests.server.servers import is_listening, report


def test_plain_surefoot_opens_the_browser_and_keeps_totals_with_no_set_up(surefoot, tmp_path):
    process = surefoot()
    address = f"http://127.0.0.1:{process.port}/"
    assert address in process.line()
    assert process.line() == f"Browser: {address}\n"
    assert report(process.client).status_code == 200
    assert process.stop() == (0, "")
    assert list((tmp_path / "home").rglob("surefoot/totals.db"))


def test_plain_surefoot_and_serve_have_the_same_defaults():
    options = inspect.signature(serve).parameters
    assert Settings(**{name: option.default for name, option in options.items()}) == Settings()
    assert (Settings().host, Settings().port) == ("127.0.0.1", 8121)


def test_a_taken_port_is_one_clear_line_and_opens_no_browser(surefoot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, output = surefoot(SUREFOOT_PORT=str(port)).finish()
    assert status == 1
    assert output.startswith(f"surefoot: Port {port} is taken.")
    assert output.count("\n") == 1


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_however_the_server_is_ended_no_worker_keeps_its_port(surefoot, how):
    process = surefoot("serve", "--host", "localhost")
    process.ready()
    process.stop(how)
    assert not is_listening(process.port)


def test_a_missing_site_is_one_clear_line(surefoot, site):
    (site / "index.html").unlink()
    status, output = surefoot("serve").finish()
    assert status == 1
    assert output.startswith("surefoot: There is no built site")


def test_nothing_about_a_visitor_is_logged(surefoot):
    process = surefoot("serve")
    assert process.line().startswith("Listening on 127.0.0.1")
    report(process.client, headers={"X-Forwarded-For": "192.0.2.1"})
    process.client.get("/nothing")
    with socket.create_connection(("127.0.0.1", process.port)) as quitter:
        headers = b"Host: x\r\nContent-Type: application/json\r\nContent-Length: 50\r\n"
        quitter.sendall(b"POST /api/times HTTP/1.1\r\n" + headers + b"\r\n{")
    report(process.client, -1)
    assert process.stop() == (0, "")


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_a_postgresql_url_is_read_as_hosts_write_it(scheme):
    url = read_url(f"{scheme}://me:p%40ss@db.example:6543/mines?sslmode=require")
    assert (url.drivername, url.password, url.port) == ("postgresql+psycopg", "p@ss", 6543)
    assert url.query["sslmode"] == "require"


@pytest.mark.parametrize(
    "url",
    [
        "mysql://me:secret@db.example/mines",
        "postgres://me:top@secret@db.example/mines",
        "postgres://me:secret/mines",
        "host=db.example password=secret",
        "sqlite://secret.db",
        "sqlite:///:memory:",
        "",
    ],
)
def test_a_bad_database_url_is_refused_and_not_repeated(url):
    with pytest.raises(SurefootError, match="--database is") as refusal:
        read_url(url)
    assert "secret" not in str(refusal.value) + repr(Settings(database=url))


@pytest.mark.parametrize(
    ("name", "value"),
    [("url", "example.org"), ("url", "https://example.org/#play"), ("proxies", "10.0.0/8")],
)
def test_a_mistyped_setting_is_named(name, value):
    with pytest.raises(SurefootError, match=f"--{name}"):
        Settings(**{name: value})


def test_the_version_is_the_packages():
    assert CliRunner().invoke(app, ["--version"]).output == f"surefoot {version('surefoot')}\n"


@pytest.mark.parametrize("arguments", [["solve", "-"], ["generate", "--level", "wide-easy"]])
def test_other_commands_run_without_importing_the_server(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "surefoot", *arguments]
    done = subprocess.run(command, input="2x2x1\n1H\nHH\n", capture_output=True, text=True)
    assert done.returncode == 0
    for heavy in ("surefoot.server", "fastapi", "sqlalchemy", "granian"):
        assert heavy not in done.stderr
