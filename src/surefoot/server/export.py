"""Writes the site as plain files, for any static host.

An export lists its files with their digests. The next one replaces or removes only what still
matches that list, so nothing that a person added or edited is ever lost.
"""

import hashlib
import os
from pathlib import Path

from surefoot.errors import SurefootError
from surefoot.saving import save
from surefoot.server.settings import check_public_url
from surefoot.server.site import OFFLINE_CACHE, read_site, remove_totals, uncompressed

LISTING = ".surefoot-export"


def export_site(site: Path, folder: Path, url: str | None = None) -> int:
    """Write `site` into `folder`, and say how many files it has."""
    if url is not None:
        check_public_url(url)
    files = read_site(site, url)
    remove_totals(files)
    files = uncompressed(files)
    try:
        _write(files, _followed(folder))
    except OSError as error:
        raise SurefootError(
            f"Cannot write {error.filename or folder}: {error.strerror}."
        ) from error
    return len(files)


def _write(files: dict[str, bytes], folder: Path) -> None:
    ours = _earlier_export(folder)
    for name, body in files.items():
        path = folder / name
        # A file that is already right is from an export that was cut short.
        if name not in ours and _taken(path) and _digest_of(path) != _digest(body):
            raise SurefootError(
                f"{path} is not an exported file, or was edited, so nothing was written. "
                "Move it away, or export to another folder."
            )
    listing = "".join(f"{_digest(body)}  {name}\n" for name, body in files.items())
    # A host may be serving the folder meanwhile, so each file follows those that it names.
    order = sorted(files, key=lambda name: (name == OFFLINE_CACHE, name.endswith(".html")))
    paths = {folder / name: files[name] for name in order} | {folder / LISTING: listing.encode()}
    save(paths, make_folders=True)
    for name in ours - files.keys():
        (folder / name).unlink()


def _earlier_export(folder: Path) -> set[str]:
    """The names of the files in `folder` that are still as an export left them."""
    if not (folder / LISTING).exists():
        return set()
    lines = (folder / LISTING).read_text(encoding="utf-8", errors="replace").splitlines()
    return {
        name
        for digest, _, name in (line.partition("  ") for line in lines)
        if _followed(folder / name).is_relative_to(folder) and _digest_of(folder / name) == digest
    }


def _followed(path: Path) -> Path:
    """`Path.resolve` would raise a `RuntimeError` for a loop of links."""
    return Path(os.path.realpath(path))


def _taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _digest_of(path: Path) -> str | None:
    return _digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else None


def _digest(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()
