"""What every command prints goes through here: in any encoding, and as nothing but text."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from surefoot.errors import SurefootError

_PLAINER = {"×": "x", "’": "'", "–": "-", "·": "-", "…": "...", "�": "?"}


def printable(text: str) -> str:
    """Someone else's text, without the escape codes and line breaks that a terminal would obey."""
    return "".join(character if character.isprintable() else "�" for character in text)


@contextmanager
def guarding_output() -> Iterator[None]:
    """Run a command. An error of ours, or of the system's, is one line and status 1.

    An error's notes, such as a bot's traceback, follow that line.
    """
    # Python has None for a stream that the shell closed.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout = sys.stdout or io.TextIOWrapper(io.BytesIO())
    codecs.register_error("surefoot", _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="surefoot")
    try:
        try:
            yield
        finally:
            _flush()
    except BrokenPipeError:
        sys.exit(1)  # The reader has had enough, as `head` does.
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(printable(f"surefoot: {where}{error.strerror or error}."))
    except SurefootError as error:
        notes = "\n".join(getattr(error, "__notes__", [])).splitlines()
        sys.exit("\n".join(map(printable, [f"surefoot: {error}", *notes])))


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """For what an encoding lacks: plainer punctuation, or else a code such as `\\u96f7`."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(str.maketrans(_PLAINER))
    return lacking.encode("ascii", "backslashreplace").decode(), error.end


def _flush() -> None:
    """Find out now whether the output can be written. If not, Python must not try again at exit."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
