import doctest
from pathlib import Path


def test_the_examples_in_the_manual_give_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = Path(__file__).parents[2] / "docs" / "library.md"
    failed, tried = doctest.testfile(str(manual), module_relative=False)
    assert tried
    assert not failed
