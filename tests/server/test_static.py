import pytest

from tests.server.servers import report


@pytest.fixture
def client(serve):
    client = serve()
    client.headers["Accept-Encoding"] = "identity"
    return client


def test_each_file_has_its_type_and_only_hashed_ones_are_kept_for_ever(client):
    for path, media_type, caching in [
        ("/", "text/html; charset=utf-8", "no-cache"),
        ("/guide/?from=game", "text/html; charset=utf-8", "no-cache"),
        ("/sw.js", "text/javascript; charset=utf-8", "no-cache"),
        ("/manifest.webmanifest", "application/manifest+json", "no-cache"),
        ("/preview.png", "image/png", "no-cache"),
        ("/assets/python-3c4d.wasm", "application/wasm", "public, max-age=31536000, immutable"),
    ]:
        headers = client.get(path).headers
        assert (headers["content-type"], headers["cache-control"]) == (media_type, caching)


def test_the_best_copy_that_the_browser_accepts_is_sent(client, site):
    for accepted, coding, name in [
        ("gzip, deflate, br, zstd", "br", "sw.js.br"),
        ("gzip, deflate", "gzip", "sw.js.gz"),
        ("br; q=0.0, GZIP;q=0.5", "gzip", "sw.js.gz"),
        ("", None, "sw.js"),
    ]:
        with client.stream("GET", "/sw.js", headers={"Accept-Encoding": accepted}) as answer:
            assert answer.headers.get("content-encoding") == coding
            assert answer.headers["vary"] == "Accept-Encoding"
            assert b"".join(answer.iter_raw()) == (site / name).read_bytes()
    assert client.get("/preview.png", headers={"Accept-Encoding": "br"}).content == b"\x89PNG"


def test_a_file_is_sent_again_only_when_a_release_changes_it(serve, site):
    client = serve()
    tags = {path: client.head(path).headers["etag"] for path in ("/", "/sw.js")}
    (site / "sw.js").write_text("fetch()")
    client = serve()
    again = [client.head(path, headers={"If-None-Match": tag}) for path, tag in tags.items()]
    assert [answer.status_code for answer in again] == [304, 200]


def test_a_folder_gains_its_slash_by_a_relative_redirect(client):
    assert client.get("/guide").headers["location"] == "guide/"


def test_nothing_but_the_site_is_served(client):
    for path in ("/nothing", "/assets/", "/sw.js.gz", "/%2e%2e/data/totals.db", "/%00", "/docs"):
        answer = client.get(path)
        assert answer.status_code == 404
        assert "cache-control" not in answer.headers
    assert client.post("/").status_code == client.get("/api/times").status_code == 405


def test_every_answer_has_the_content_policy_and_no_cookie(client):
    for answer in (client.get("/"), client.get("/nothing"), report(client), report(client, -1)):
        policy = answer.headers["content-security-policy"]
        assert policy.startswith("default-src 'self'; script-src 'self' 'wasm-unsafe-eval';")
        assert "unsafe-inline" not in policy
        assert answer.headers["x-content-type-options"] == "nosniff"
        assert "set-cookie" not in answer.headers


def test_link_previews_get_the_public_address_in_every_coding(serve):
    client = serve(url="https://example.org/mines")
    for path in ("/", "/guide/"):
        for accepted in ("br, gzip", "identity"):
            page = client.get(path, headers={"Accept-Encoding": accepted}).text
            assert 'content="https://example.org/mines/preview.png"' in page
