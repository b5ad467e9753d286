"""Serves the site from memory. A request can name only a key of the table, never a path."""

import hashlib
import re
from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from surefoot.server.site import ENCODINGS, uncompressed

# `mimetypes` asks the machine, and some machines call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_FOR_EVER = "public, max-age=31536000, immutable"
_REFUSED = re.compile(r";q=0(\.0*)?$")


class StaticSite:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        # Tagged by content, so that every machine agrees and a release changes only what it must.
        self._tags = {
            name: f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
            for name, body in uncompressed(files).items()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._answer(Request(scope))(scope, receive, send)

    def _answer(self, request: Request) -> Response:
        path = request.scope["path"]
        name = (path + "index.html" if path.endswith("/") else path).removeprefix("/")
        if f"{name}/index.html" in self._tags:
            # Relative, because a proxy may have put the site under a sub-path.
            return RedirectResponse(PurePosixPath(name).name + "/")
        if name not in self._tags:
            return PlainTextResponse("There is no such page.", 404)
        if request.method not in ("GET", "HEAD"):
            return PlainTextResponse("A page can only be read.", 405, {"Allow": "GET, HEAD"})
        return self._file(name, request)

    def _file(self, name: str, request: Request) -> Response:
        headers = {
            "Cache-Control": _FOR_EVER if name.startswith("assets/") else "no-cache",
            "ETag": self._tags[name],
            "Vary": "Accept-Encoding",
        }
        if self._tags[name] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        body = self._files[name]
        accepted = _codings(request.headers.get("accept-encoding", ""))
        for coding, ending in ENCODINGS.items():
            if coding in accepted and name + ending in self._files:
                body, headers["Content-Encoding"] = self._files[name + ending], coding
                break
        media_type = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        return Response(body, headers=headers, media_type=media_type)


def _codings(accept_encoding: str) -> set[str]:
    offers = accept_encoding.lower().replace(" ", "").split(",")
    return {offer.partition(";")[0] for offer in offers if not _REFUSED.search(offer)}
