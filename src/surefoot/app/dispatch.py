"""The page's way into the engine: JSON text in, JSON text out.

A verb is `feature.name`: a public method of the class `Verbs` in that feature's module.

An answer is `{"result": ...}` or `{"error": message, "kind": class name}`, with `"unsaved"` if that
has changed. Until then a long verb answers `{"progress": percent}` or `{"request": ...}`, and goes
on with `step`.
"""

import json
from collections.abc import Callable
from typing import Any

from surefoot.app import heap
from surefoot.app.context import Context
from surefoot.app.json_text import dumps
from surefoot.app.play import verbs as play
from surefoot.app.storage.requests import Task
from surefoot.contract.common import Json
from surefoot.errors import SurefootError, UnavailableError
from surefoot.language import tr

MODULES = {
    "hints": "play.hints",
    "preload": "preload",
    "prepared": "play.prepared",
    "deal_ahead": "play.deal_ahead",
    "result": "result",
    "review": "review",
    "studies": "studies",
    "stats": "stats.verbs",
    "trends": "stats.trends",
    "learn": "learn.home",
    "offers": "learn.offers",
    "practice": "learn.practice",
    "lesson": "learn.lesson",
    "analyse": "analyse",
    "files": "files",
    "replays": "replays",
    "backup": "backup",
}
"""The features other than `play`. They are downloaded later, and imported when first called."""


class Engine:
    """One tab's engine. For `utc_offset`, see `formats.dates`."""

    def __init__(self, utc_offset: Callable[[int], int]) -> None:
        self._context = Context(utc_offset)
        self._jobs: dict[str, Task[object]] = {}
        self._loaded: set[str] = set()
        heap.collect_as_usual()

    def call(self, job: str, verb: str, arguments: str) -> str:
        """Call a verb. `job` is the caller's name for it, should it need more steps."""
        self._jobs[job] = self._run(verb, json.loads(arguments))
        return self.step(job, "null")

    def step(self, job: str, reply: str) -> str:
        """Do the next few milliseconds of a job. `reply` answers its request, if it made one."""
        running = self._jobs.pop(job)
        heap.fill_gaps()
        try:
            wanted = running.send(json.loads(reply))
        except StopIteration as stop:
            return self._answer({"result": stop.value})
        except SurefootError as error:
            return self._answer({"error": str(error), "kind": type(error).__name__})
        self._jobs[job] = running
        if isinstance(wanted, dict):
            return dumps({"request": wanted})
        return json.dumps({"progress": int(wanted * 100)})

    def cancel(self, job: str) -> None:
        del self._jobs[job]

    def _answer(self, answer: Json) -> str:
        heap.collect_as_usual()
        changes = self._context.unsaved.take_changes()
        return dumps(answer | {"unsaved": changes} if changes else answer)

    def _run(self, verb: str, arguments: Json) -> Task[object]:
        feature, name = verb.split(".")
        verbs = self._context.get(play.Verbs)
        if feature != "play":
            verbs = self._context.get((yield from self._load("app." + MODULES[feature])).Verbs)
        elif name == "move" and verbs.session.live.needs_every_dealer:
            yield from self._load("dealer.repair")
        result = getattr(verbs, name)(**arguments)
        return (yield from result) if hasattr(result, "send") else result

    def _load(self, name: str) -> Task[Any]:
        module = "surefoot." + name
        if module not in self._loaded:
            reply = yield {"kind": "load", "module": module}
            if "failed" in reply:
                raise UnavailableError(
                    tr("That part of Surefoot did not load. Check your connection.")
                )
            for needed in reply["value"]:
                yield 0.0
                __import__(needed)
            self._loaded.add(module)
        return __import__(module, None, None, ["Verbs"])
