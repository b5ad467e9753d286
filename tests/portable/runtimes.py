"""The bridge on CPython, and the same calls again on MicroPython."""

import json
import subprocess
from pathlib import Path

from surefoot import bridge
from web.build.engine import bundles


class Transcript:
    """Calls verbs on CPython, and keeps each call with its answer."""

    def __init__(self):
        self.calls = []
        self.answers = []

    def answer(self, verb, /, **arguments):
        """The whole answer, which may be a refusal."""
        text = json.dumps(arguments, ensure_ascii=False)
        answer = json.loads(bridge.call("job", verb, text))
        while "progress" in answer:
            answer = json.loads(bridge.step("job"))
        self.calls.append((verb, text))
        self.answers.append(answer)
        return json.loads(json.dumps(answer))

    def __call__(self, verb, /, **arguments):
        """The result of a call that must succeed."""
        answer = self.answer(verb, **arguments)
        assert "result" in answer, answer
        return answer["result"]


def on_micropython(calls):
    """The `answers` to some calls, with their `milliseconds`, and the `modules` used."""
    files = bundles()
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
        assert theirs == ours, call
    return run
