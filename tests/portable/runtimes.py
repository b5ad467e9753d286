"""The engine on CPython, and the same calls again on MicroPython."""

import hashlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from surefoot.app.dispatch import MODULES, Engine
from surefoot.formats.dates import utc
from tests.app.database import Database
from tests.portable import probe
from tests.reading import as_read
from web.build.engine import bundles

sys.modules["surefoot.app.probe"], MODULES["probe"] = probe, "probe"

_FILES = tempfile.TemporaryDirectory()


class Transcript:
    """Calls verbs on CPython. It keeps each call with the replies of storage, and each answer
    with the requests that led to it."""

    def __init__(self):
        self.database = Database()
        self.on_unsaved = lambda copies, any: None
        self.calls = []
        self.answers = []
        self.restart()

    def restart(self):
        """A new engine, as after a reload."""
        self.engine, self._restarted = Engine(utc), True

    def answer(self, verb, /, **arguments):
        """The whole answer, which may be a refusal."""
        text = json.dumps(arguments, ensure_ascii=False)
        said, replies = [], []
        step = self.engine.call("job", verb, text)
        while "progress" in (answer := json.loads(step)) or "request" in answer:
            if "request" in answer:
                said.append(json.loads(step))
                replies.append(json.dumps(self.database.reply(answer["request"])))
            step = self.engine.step("job", replies[-1] if "request" in answer else "null")
        self.calls.append({"verb": verb, "text": text, "replies": replies, "new": self._restarted})
        self.answers.append([*said, json.loads(step)])
        self._restarted = False
        if "unsaved" in answer:
            self.on_unsaved(**answer.pop("unsaved"))
        return answer

    def hand(self, data, name=""):
        """Some bytes or text as a verb's `file`, as the worker hands them over."""
        data = data.encode() if isinstance(data, str) else data
        path = Path(_FILES.name, hashlib.sha256(data).hexdigest())
        path.write_bytes(data)
        return {"name": name, "path": str(path), "size": len(data)}

    def __call__(self, verb, /, **arguments):
        """The result of a call that must succeed, as a player would read it."""
        answer = self.answer(verb, **arguments)
        assert "result" in answer, answer
        return as_read(answer["result"])


def on_micropython(calls):
    """The `answers` to some calls and the `modules` and `memory` used; and for each call its
    `milliseconds`, its `cpu` time, and its `longest` step."""
    files = bundles()
    files["rest"]["surefoot/app/probe.py"] = Path(probe.__file__).read_text()
    run = subprocess.run(
        ["node", Path(__file__).with_name("micropython.mjs")],
        input=json.dumps({"files": files["first"] | files["rest"], "calls": calls}),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr[-2000:]
    return json.loads(run.stdout)


def assert_same_on_micropython(transcript):
    """Replay a transcript and demand identical answers. Gives what `on_micropython` does."""
    run = on_micropython(transcript.calls)
    for call, ours, theirs in zip(
        transcript.calls, transcript.answers, run["answers"], strict=True
    ):
        assert theirs == ours, (call["verb"], call["text"][:500])
    return run
