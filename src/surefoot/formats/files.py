"""Tells the kinds of file apart, by what is in them before what they are called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.errors import FormatError
from surefoot.formats.imports import imported, safe_start
from surefoot.formats.links import find_link, read_link
from surefoot.formats.mbf import HEX_DIGITS, has_mbf_length, read_hex, read_mbf
from surefoot.formats.positions import is_row, read_position
from surefoot.formats.rawvf import read_rawvf
from surefoot.formats.records import read_record_file
from surefoot.formats.text import quoted, utf8
from surefoot.rules.position import Position

if TYPE_CHECKING:
    from surefoot.jobs import Job
    from surefoot.rules.layout import Layout
    from surefoot.rules.record import Record

LARGEST_FILE = 20 * 1024 * 1024

_HEAD = 8192
"""How many characters are looked at to tell the kind."""

_UNSUPPORTED = ("avf", "rmv", "mvf", "evf")
_READABLE = "Surefoot reads .mine positions, MBF boards, RAWVF replays and its own records."


class File:
    """A file as its edge hands it over: decoded as UTF-8, and as bytes if they are to hand.

    Pasted text has no `name` and no `data`. Only a binary board needs `data`.
    """

    def __init__(self, name: str, text: str, data: bytes | None = None) -> None:
        self.text = text
        self.data = data
        self.extension = name.rpartition(".")[2].lower() if "." in name else ""
        self.head = utf8(text[:_HEAD]).strip()

    @property
    def is_backup(self) -> bool:
        return b"".join(self.head[:100].split()).startswith(b'{"surefoot":"backup"')

    @property
    def is_json(self) -> bool:
        return self.head.startswith(b"{") and not self.is_binary

    @property
    def is_binary(self) -> bool:
        return any([byte < ord("\t") for byte in self.head[:512]])


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise FormatError("This file is over 20 MB, the most that Surefoot reads.")


def read_file(file: File, id: str, date: int) -> Job[Position | Record]:
    """Whatever a file holds. A board comes as a record with a marked start and no events.

    `id` and `date` go to a record made here; one of our own keeps those that it has.
    """
    _check_readable(file)
    head, extension = file.head, file.extension
    named_mbf = extension in ("mbf", "abf")
    if file.data is not None and has_mbf_length(file.data) and (named_mbf or file.is_binary):
        return _board(read_mbf(file.data), id, date)
    if file.is_json:
        return read_record_file(file.text)
    if _is_rawvf(head.lower()):
        return (yield from read_rawvf(file.text, id, date))
    if file.is_binary:
        if named_mbf and file.data is not None:
            return _board(read_mbf(file.data), id, date)
        raise FormatError(
            "This is neither UTF-8 text nor a whole MBF board. "
            "AVF, RMV, MVF and EVF replays are not supported: convert them to RAWVF first."
        )
    link = find_link(head)
    if link is not None:
        return (yield from read_link(link, id, date))
    if extension == "mine" or _is_position(head):
        return read_position(file.text)
    if extension == "hex" or not head.split()[0].strip(HEX_DIGITS):
        return _board(read_hex(file.text), id, date)
    if extension == "rawvf":
        return (yield from read_rawvf(file.text, id, date))
    raise FormatError(f"No format starts with {quoted(head.splitlines()[0])}. {_READABLE}")


def read_record(file: File, id: str, date: int) -> Job[Record]:
    """The game or board in a file, for review. `cli.inputs.load_record` takes a path."""
    found = yield from read_file(file, id, date)
    if isinstance(found, Position):
        raise FormatError("This is a position, with no layout and no moves. It can be solved.")
    return found


def _check_readable(file: File) -> None:
    check_size(len(file.text))
    kind = "rmv" if file.head.startswith(b"*rmv") else file.extension
    if kind in _UNSUPPORTED:
        raise FormatError(
            f"{kind.upper()} replays are not supported. Save it as RAWVF in a replay viewer."
        )
    if file.is_backup:
        raise FormatError("This is a backup of many games. Import it from Stats, in the game.")
    if not file.head:
        raise FormatError(f"There is nothing to read. {_READABLE}")


def _is_rawvf(head: bytes) -> bool:
    return any([key in head for key in (b"rawvf_version", b"width:", b"board:")])


def _is_position(head: bytes) -> bool:
    """Whether a text starts with a position's header, or with its rows and no header."""
    first = head.splitlines()[0].strip().lower()
    if first[:1].isdigit() and (b"x" in first or "×".encode() in first):
        return not first.startswith(b"0x")
    return is_row(first) and b"h" in head.lower()


def _board(layout: Layout, id: str, date: int) -> Record:
    return imported(layout, id, date, safe_start(layout))
