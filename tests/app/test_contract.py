from pathlib import Path

from web.build.contract import verbs

SOURCE = Path(__file__).parents[2] / "web/src"
CODE = "\n".join(path.read_text() for path in SOURCE.rglob("*.ts*") if path.name != "types.ts")


def test_the_page_calls_every_verb():
    names = [name for name, _ in verbs() if name != "probe.deal"]
    assert [name for name in names if f'"{name}"' not in CODE] == []
