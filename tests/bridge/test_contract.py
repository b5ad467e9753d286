import re
import typing
from pathlib import Path

from web.build.contract import shapes, verbs

SOURCE = Path(__file__).parents[2] / "web/src"
CODE = "\n".join(path.read_text() for path in SOURCE.rglob("*.ts*") if path.name != "types.ts")

ONLY_STORED = ("Entry", "Report", "Study", "Charge", "Practised", "Score", "Rating", "Card")
"""The worker puts these away without looking inside."""


def test_the_page_names_every_field_of_the_contract():
    fields = [
        (name, field)
        for name, shape in shapes().items()
        if typing.is_typeddict(shape) and name not in ONLY_STORED
        for field in typing.get_type_hints(shape)
    ]
    assert [(name, field) for name, field in fields if not re.search(rf"\b{field}\b", CODE)] == []


def test_the_page_calls_every_verb():
    assert [name for name, _ in verbs() if f'"{name}"' not in CODE] == []
