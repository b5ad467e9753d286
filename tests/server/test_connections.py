import resource
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from tests.server.servers import report

HEADERS = b"Host: x\r\nContent-Type: application/json\r\nContent-Length: 900\r\n\r\n"
UNFINISHED = {
    "nothing": b"",
    "half the headers": b"GET / HTTP/1.1\r\nHo",
    "half a second request": b"GET / HTTP/1.1\r\nHost: x\r\n\r\nGET / HTTP/1.1\r\nHo",
    "half a report": b"POST /api/times HTTP/1.1\r\n" + HEADERS + b"{",
    "half a body that nobody reads": b"GET / HTTP/1.1\r\n" + HEADERS + b"{",
}


def is_dropped_within_30_seconds(port, start, trickle):
    """Sends `start`, then `trickle` every second."""
    deadline = time.monotonic() + 30
    with socket.create_connection(("127.0.0.1", port), timeout=1) as connection:
        connection.sendall(start)
        with suppress(ConnectionError):
            while time.monotonic() < deadline:
                try:
                    if not connection.recv(65536):
                        break
                except TimeoutError:
                    connection.sendall(trickle)
    return time.monotonic() < deadline


def test_an_unfinished_request_is_dropped_and_nothing_is_logged(surefoot):
    process = surefoot("serve")
    process.line()
    with ThreadPoolExecutor(2 * len(UNFINISHED)) as pool:
        dropped = {
            (name, trickle): pool.submit(is_dropped_within_30_seconds, process.port, start, trickle)
            for name, start in UNFINISHED.items()
            for trickle in (b"", b"A")
        }
    assert [case for case, outcome in dropped.items() if not outcome.result()] == []
    assert process.stop() == (0, "")


def test_more_unfinished_requests_than_the_usual_limit_on_files_lock_nobody_out(surefoot):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, limits[1]))
        process = surefoot("serve")
        resource.setrlimit(resource.RLIMIT_NOFILE, (2048, limits[1]))
        process.line()
        address = ("127.0.0.1", process.port)
        waiting = [stack.enter_context(socket.create_connection(address)) for _ in range(1100)]
        for connection in waiting:
            connection.sendall(UNFINISHED["half the headers"])
        assert report(process.client).status_code == 200
        # The first is still open, so the win did not have to wait for it to be dropped.
        waiting[0].sendall(b"st: x\r\n\r\n")
        assert waiting[0].recv(12) == b"HTTP/1.1 200"


def test_a_proxy_is_never_left_a_connection_that_we_might_close_under_it(serve):
    client = serve()
    assert "connection" not in report(client).headers
    for path in ("/", "/healthz", "/nothing"):
        answer = client.get(path, headers={"X-Forwarded-For": "192.0.2.1"})
        assert answer.headers["connection"] == "close"
