"""The page's way into the engine: JSON text in, JSON text out.

A verb is `module.function` in this package, and its module is imported on first use.
An answer is `{"result": ...}` or `{"error": message, "kind": class name}`; a verb that
is a job answers `{"progress": percent}` until `step` has run it out.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from surefoot.errors import SurefootError

if TYPE_CHECKING:
    from surefoot.jobs import Job

_jobs: dict[str, Job[object]] = {}


def call(job: str, verb: str, arguments: str) -> str:
    """Call a verb. `job` is the caller's name for it, should it need more steps."""
    module, name = verb.split(".")
    function = getattr(__import__("surefoot.bridge." + module, None, None, [name]), name)
    try:
        result = function(**json.loads(arguments))
    except SurefootError as error:
        return _refusal(error)
    if not hasattr(result, "send"):
        return json.dumps({"result": result})
    _jobs[job] = result
    return step(job)


def step(job: str) -> str:
    """Do the next few milliseconds of a job."""
    running = _jobs.pop(job)
    try:
        progress = next(running)
    except StopIteration as stop:
        return json.dumps({"result": stop.value})
    except SurefootError as error:
        return _refusal(error)
    _jobs[job] = running
    return json.dumps({"progress": int(progress * 100)})


def cancel(job: str) -> None:
    del _jobs[job]


def _refusal(error: SurefootError) -> str:
    return json.dumps({"error": str(error), "kind": type(error).__name__})
