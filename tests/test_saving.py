"""What a full disk does to the commands is in `cli/test_terminal.py`."""

import os

import pytest

from surefoot.saving import save


def test_each_file_is_whole_on_the_disk_before_any_takes_its_place(tmp_path, monkeypatch):
    old, new, flushed = tmp_path / "old", tmp_path / "new", []
    old.write_bytes(b"before")
    monkeypatch.setattr(
        os, "fsync", lambda file: flushed.append((os.fstat(file).st_size, old.read_bytes()))
    )
    save({old: b"after", new: b"too"})
    assert flushed == [(5, b"before"), (3, b"before")]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {old: b"after", new: b"too"}


def test_a_file_that_cannot_be_written_is_named_and_no_other_is_left(tmp_path):
    (taken := tmp_path / "taken").mkdir()
    with pytest.raises(IsADirectoryError) as refusal:
        save({tmp_path / "new/folders/file": b"1", taken: b"2"}, make_folders=True)
    assert refusal.value.filename == str(taken)
    assert list(tmp_path.iterdir()) == [taken]
