import re
from pathlib import Path

from surefoot import probabilities, read_position, write_position
from tests.formats.examples import read

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def example(heading):
    return re.search(f"## {heading}\n\n```\\w*\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_examples_in_the_docs_can_be_read():
    assert read(example("RAWVF")).events == read(example("Record")).events != []


def test_the_positions_in_the_docs_can_be_solved():
    section = PAGE.split("## Position\n")[1].split("\n## ")[0]
    written, typed = re.findall("^\n```\n(.*?)```", section, re.DOTALL | re.MULTILINE)
    assert write_position(read_position(typed, mines=2)) == written
    assert probabilities(read(written))[1, 3] == 0
