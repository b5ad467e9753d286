"""The page's way into the engine: JSON text in, JSON text out.

A verb is `group.name`. The `play` verbs are the referee's. Any other group is a module of this
package, imported on first use: its verbs are the methods of its `Verbs`, which is given the
shelf of games, or else its own functions.

An answer is `{"result": ...}` or `{"error": message, "kind": class name}`. Until then a long verb
answers `{"progress": percent}` or `{"request": ...}`, and goes on with `step`.
"""

from __future__ import annotations

import gc
import json
from typing import TYPE_CHECKING

from surefoot.errors import SurefootError
from surefoot.referee.host import load_rest
from surefoot.referee.referee import Referee

if TYPE_CHECKING:
    from surefoot.contract.common import Json
    from surefoot.referee.host import Task

# MicroPython collects garbage after a call, once so many bytes have been allocated. A collection
# visits all that is alive, so one after every step would cost the square of a long job's size.
_collect_after = getattr(gc, "threshold", lambda allocated: None)
_AFTER_AN_ANSWER = 16_384
_DURING_A_JOB = 8_000_000


class Bridge:
    """One tab's engine."""

    def __init__(self) -> None:
        self._referee = Referee()
        self._groups: dict[str, object] = {"play": self._referee}
        self._jobs: dict[str, Task[object]] = {}

    def call(self, job: str, verb: str, arguments: str) -> str:
        """Call a verb. `job` is the caller's name for it, should it need more steps."""
        self._jobs[job] = self._run(verb, json.loads(arguments))
        return self.step(job, "null")

    def step(self, job: str, reply: str) -> str:
        """Do the next few milliseconds of a job. `reply` answers its request, if it made one."""
        running = self._jobs.pop(job)
        _collect_after(_DURING_A_JOB)
        try:
            wanted = running.send(json.loads(reply))
        except StopIteration as stop:
            _collect_after(_AFTER_AN_ANSWER)
            return json.dumps({"result": stop.value})
        except SurefootError as error:
            return json.dumps({"error": str(error), "kind": type(error).__name__})
        self._jobs[job] = running
        if isinstance(wanted, dict):
            return json.dumps({"request": wanted})
        return json.dumps({"progress": int(wanted * 100)})

    def cancel(self, job: str) -> None:
        del self._jobs[job]

    def _run(self, verb: str, arguments: Json) -> Task[object]:
        group, name = verb.split(".")
        if group not in self._groups:
            yield from load_rest()
        if group not in self._groups:  # Another job may have needed it meanwhile.
            module = __import__("surefoot.bridge." + group, None, None, [name])
            stateful = hasattr(module, "Verbs")
            self._groups[group] = module.Verbs(self._referee.shelf) if stateful else module
        result = getattr(self._groups[group], name)(**arguments)
        return (yield from result) if hasattr(result, "send") else result
