"""The one way that Surefoot writes files: wholly, or not at all.

Each file is first written in full under a temporary name beside its place, and flushed. Only when
all of them are there does any take its place, by a rename, which cannot be half done. So a full
disk or a Ctrl-C leaves what was there before.
"""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


def save(files: Mapping[Path, bytes], *, make_folders: bool = False) -> None:
    """Write some files, which take their places in order. An `OSError` names the one at fault."""
    with ExitStack() as undo:
        drafts = {}
        for path, data in files.items():
            with _blaming(path):
                if path.exists() and not path.is_file():
                    path.write_bytes(data)  # A pipe or a device, which has nothing to lose.
                    continue
                if make_folders:
                    _make_folder(path.parent, undo)
                place = Path(os.path.realpath(path))  # A link stays, and its file is replaced.
                drafts[place] = _write_draft(place, data, undo)
        for place, draft in drafts.items():
            with _blaming(place):
                draft.replace(place)
        undo.pop_all()


def _write_draft(place: Path, data: bytes, undo: ExitStack) -> Path:
    if place.exists() and not os.access(place, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))  # A rename would not ask.
    draft = place.with_name(f".surefoot-{secrets.token_hex(8)}.part")
    with draft.open("xb") as stream:
        undo.callback(draft.unlink, missing_ok=True)
        if place.exists():
            shutil.copymode(place, draft)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    return draft


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.exists():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(_remove_if_empty, folder)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
