"""What a report must get past before it is counted. Each refusal says why."""

import asyncio
import math
import time
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from fastapi import HTTPException, Request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import ClientDisconnect

from surefoot.server.connections import REQUEST_PATIENCE

LARGEST_BODY = 1024


def check_same_site(request: Request, public_url: str | None) -> None:
    """Refuse a post that another site's page had a browser make.

    Over HTTPS the browser says so itself, whatever a proxy has done to `Host`. Over plain HTTP
    it sends only `Origin`. A client that sends neither is no browser, and speaks for itself.
    """
    headers = request.headers
    if "sec-fetch-site" in headers:
        ours = headers["sec-fetch-site"] == "same-origin"
    elif "origin" in headers:
        hosts = (headers.get("host"), public_url and urlsplit(public_url).netloc.lower())
        ours = headers["origin"].partition("://")[2] in hosts
    else:
        ours = True
    if not ours:
        raise HTTPException(403, "Times are taken only from this site's own page.")


async def read_small_json(request: Request) -> bytes:
    """The body, of which no more is read than could be a report."""
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        raise HTTPException(415, "Send the report with Content-Type: application/json.")
    body = b""
    try:
        async with asyncio.timeout(REQUEST_PATIENCE):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise HTTPException(413, f"A report is at most {LARGEST_BODY} bytes.")
    except TimeoutError:
        raise HTTPException(408, f"The report took over {REQUEST_PATIENCE} seconds.") from None
    except ClientDisconnect:
        raise HTTPException(400, "The report was cut short.") from None
    return body


class RateLimit:
    """So many wins a minute from each client. An address is forgotten when its minute is up."""

    def __init__(self, wins: int) -> None:
        self._rate = RateLimitItemPerMinute(wins)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def check(self, request: Request) -> None:
        if not self._rate.amount:
            return
        client = _subscriber(request.client.host if request.client else "")
        if not self._limiter.hit(self._rate, client):
            wait = self._limiter.get_window_stats(self._rate, client).reset_time - time.time()
            raise HTTPException(
                429,
                f"This address has reported {self._rate.amount} wins in a minute. Try later.",
                {"Retry-After": str(max(1, math.ceil(wait)))},
            )


def _subscriber(host: str) -> str:
    """An IPv6 subscriber is given a whole /64, and may use any address in it."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
