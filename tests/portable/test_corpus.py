"""Each module of `corpus/` has a `script(call)`. Both runtimes must answer it alike."""

import importlib
from pathlib import Path

from tests.portable.runtimes import Transcript, assert_same_on_micropython
from web.build.engine import portable_modules


def test_both_runtimes_agree_on_a_corpus_that_reaches_every_portable_module():
    transcript = Transcript()
    for path in sorted(Path(__file__).with_name("corpus").glob("*.py")):
        importlib.import_module(f"tests.portable.corpus.{path.stem}").script(transcript)
    run = assert_same_on_micropython(transcript)
    assert set(portable_modules()) - set(run["modules"]) == set()
