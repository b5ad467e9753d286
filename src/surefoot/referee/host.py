"""Requests to whatever runs the engine: the page's worker, or a test's stand-in for it.

A read has three outcomes. It gives what was found, gives None or nothing for what is absent,
or raises `StorageError`. So a failure can never pass for an empty store.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import StorageError, UnavailableError

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeAlias, TypeVar

    from surefoot.contract.storage import (
        Change,
        IndexName,
        Key,
        Request,
        StoreName,
        Surveyed,
    )

    T = TypeVar("T")
    Task: TypeAlias = Generator[float | Request, Any, T]
    """A job that may also yield a request, and is then sent the `Reply`."""


def get(stores: list[StoreName], id: str) -> Task[list[Any]]:
    rows: list[Any] = yield from _ask({"kind": "get", "stores": stores, "id": id})
    return rows


def scan(
    store: StoreName,
    index: IndexName | None = None,
    span: tuple[Key, Key] = ("", ""),
    limit: int | None = None,
    backward: bool = False,
) -> Task[list[Any]]:
    rows: list[Any] = yield from _ask(
        {
            "kind": "scan",
            "store": store,
            "index": index,
            "low": span[0],
            "high": span[1],
            "limit": limit,
            "backward": backward,
        }
    )
    return rows


def survey(fields: list[str]) -> Task[Surveyed]:
    surveyed: Surveyed = yield from _ask({"kind": "survey", "fields": fields})
    return surveyed


def no_change() -> Change:
    return {"kind": "change", "checks": [], "puts": [], "appends": [], "deletes": []}


def commit(change: Change) -> Task[bool]:
    """Make all of a change, or none of it if another tab has got in the way of its checks."""
    return bool((yield from _ask(change)))


def attempt(change: Change) -> Task[bool]:
    """`commit`, for a change that can be done without."""
    try:
        return (yield from commit(change))
    except StorageError:
        return False


def load_rest() -> Task[None]:
    """Comes before importing a module that the first move does not need."""
    if "failed" in (yield {"kind": "load"}):
        raise UnavailableError("That part of Surefoot did not load. Check your connection.")


def _ask(request: Request) -> Task[Any]:
    reply = yield request
    if "failed" in reply:
        raise StorageError(
            "This browser’s storage cannot be reached. It may be blocked or full; "
            "if it is neither, reloading usually mends it."
        )
    return reply["value"]
