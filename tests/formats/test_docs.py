import re
from pathlib import Path

from tests.formats.examples import read

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def example(heading):
    return re.search(f"## {heading}\n\n```\\w*\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_examples_in_the_docs_can_be_read():
    assert read(example("Position")).mines == 3
    assert read(example("RAWVF")).events == read(example("Record")).events != []
